"""The sanitizers behind one protocol, and their training with held-out output for the classifier."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from engine.decision import NBest
from engine.model_file import State
from engine.sanitizer.corpus import Corpus
from engine.sanitizer.joint import JointSanitizer, choose, learn_weights
from engine.sanitizer.model2 import Model2Sanitizer
from engine.sanitizer.translation import Words


class Sanitizer(Protocol):
    def sanitize(self, nbest: NBest) -> NBest: ...

    def state(self) -> State: ...


class NoSanitizer:
    def sanitize(self, nbest: NBest) -> NBest:
        return nbest

    def state(self) -> State:
        return {}


class HeldOutList(NamedTuple):
    """Something heard, to be repaired by a sanitizer that never saw its fold."""

    nbest: NBest
    fold: int
    said: Words | None


class TrainedSanitizers(NamedTuple):
    sanitizer: Sanitizer
    by_fold: dict[int, Sanitizer]
    repairs: list[NBest]  # one for each trial


def train_sanitizer(
    kind: str, corpus_without: Callable[[int | None], Corpus], trials: Sequence[HeldOutList]
) -> TrainedSanitizers:
    folds = {trial.fold for trial in trials}
    whole = corpus_without(None)
    if kind == "none" or not whole.heard:
        return TrainedSanitizers(
            NoSanitizer(), dict.fromkeys(folds, NoSanitizer()), [trial.nbest for trial in trials]
        )
    if kind == "model2":
        plain: dict[int, Sanitizer] = {fold: Model2Sanitizer.train(corpus_without(fold)) for fold in folds}
        return TrainedSanitizers(
            Model2Sanitizer.train(whole), plain, [plain[t.fold].sanitize(t.nbest) for t in trials]
        )

    final = JointSanitizer.train(whole)
    joint = {fold: JointSanitizer.train(corpus_without(fold)) for fold in folds}
    choices = [joint[trial.fold].choices(trial.nbest) for trial in trials]
    weights = learn_weights([(c, t.said) for c, t in zip(choices, trials, strict=True) if t.said is not None])
    for sanitizer in (final, *joint.values()):
        sanitizer.weights = weights
    return TrainedSanitizers(final, dict(joint), [choose(one, weights) for one in choices])


def load_sanitizer(kind: str, state: State) -> Sanitizer:
    if not state:
        return NoSanitizer()
    return Model2Sanitizer.from_state(state) if kind == "model2" else JointSanitizer.from_state(state)
