"""What a sanitizer learns from: things said, and the N-best lists that were heard for them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from engine.decision import NBest
from engine.sanitizer.language import LanguageModel
from engine.sanitizer.translation import Pairs, Words
from engine.speech.nbest import posteriors
from engine.text import words

MAX_SENTENCES = 30_000  # an even sample beyond this changes the language model little


@dataclass(frozen=True)
class Corpus:
    sentences: Sequence[Words]
    heard: Sequence[tuple[Words, NBest]]

    def language_model(self) -> LanguageModel:
        return LanguageModel.train(self.sentences[:: len(self.sentences) // MAX_SENTENCES + 1])

    def pairs(self, temperature: float) -> Pairs:
        """Each list counts once, shared among its hypotheses; at infinite temperature, equally."""
        pairs: dict[tuple[Words, Words], float] = defaultdict(float)
        for said, nbest in self.heard[:: len(self.heard) // MAX_SENTENCES + 1]:
            for hypothesis, share in zip(nbest, posteriors(nbest, temperature), strict=True):
                pairs[said, tuple(words(hypothesis.text))] += share
        return pairs
