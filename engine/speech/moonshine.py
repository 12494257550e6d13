"""Moonshine, the default English recognizer, with a beam search that yields an N-best list."""

import json
import math
import re
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from engine.decision import Hypothesis, NBest
from engine.files import replacing
from engine.model_store import ModelStore, compiled_folder, open_session, revision_of
from engine.speech.audio import RATE, Samples
from engine.speech.biasing import Bias, Context, HintBias, PhraseBias, Restriction
from engine.speech.hint import Hint
from engine.speech.nbest import concatenate
from engine.speech.shapes import MOONSHINE_MARGIN, MOONSHINE_WINDOW
from engine.speech.spelling import Spelling
from engine.text import normalized, words

STRIDE = 96
_START, _END = 1, 2
_GRAPH_VERSION = 4
# Leaves out the code and the other alphabets of a vocabulary that was borrowed from a text model.
_WRITABLE = re.compile(r" ?(?:[A-Z]?[a-z]+|[A-Z]+|[0-9.,?!'$£€%&:-])| ")
_SHORTEST_SECONDS = 0.3
_LONGEST_SECONDS = 30  # the model was trained on no more
_TOKENS_PER_SECOND = 7  # more than anyone says: ends a loop that the repeat check misses
# Without it, leaving words out is the cheapest way to a high score. Expected words bring their own.
_WORD_REWARD, _WORD_REWARD_WITH_BIAS = 0.4, 0.1
BEAM_WIDTH = 4.0  # a beam this far behind the best, in log probability, is dropped
_USUAL_BONUS = 2.0  # an expected word seldom makes up more than this in one step
_HINTED_BEAMS, _HINTED_CANDIDATES = 8, 16
_HINTED_BEAM_WIDTH = 7.0
_HINTED_TOKENS_PER_SECOND = 12  # "one, two, three" takes two tokens a word


class _Beam(NamedTuple):
    score: float
    tokens: tuple[int, ...]
    spelling: str  # the tokens in lower case, without punctuation
    parent: int
    context: Context


class _Search(NamedTuple):
    """How one utterance is searched."""

    bias: Bias
    size: int
    word_reward: float
    width: float = BEAM_WIDTH
    tokens_per_second: int = _TOKENS_PER_SECOND
    # The outputs that a hint may need, which are considered however unlikely they are.
    columns: NDArray[np.intp] | None = None
    exclusive: bool = False


def _writable(pieces: Sequence[str]) -> list[int]:
    """The token of each of the decoder's outputs."""
    return [_END, *(token for token, piece in enumerate(pieces) if _WRITABLE.fullmatch(piece))]


def _rebuilt_files(name: str, store: ModelStore) -> tuple[Path, Path, Path]:
    repository = f"onnx-community/{name}-ONNX"
    folder = compiled_folder(repository, revision_of(repository), _GRAPH_VERSION)
    encoder, decoder, vocabulary = folder / "encoder.onnx", folder / "decoder.onnx", folder / "pieces.json"
    if not all(file.is_file() for file in (encoder, decoder, vocabulary)):
        from engine.speech.moonshine_graphs import rebuild

        numbered = json.loads(store.file(repository, "tokenizer.json").read_bytes())["model"]["vocab"]
        pieces = [piece.replace("▁", " ") for piece in sorted(numbered, key=numbered.get)]
        published = (
            store.file(repository, "onnx/encoder_model.onnx"),
            store.file(repository, "onnx/decoder_model_merged.onnx"),
        )
        rebuild(published, (encoder, decoder), _writable(pieces))
        with replacing(vocabulary) as file:
            file.write(json.dumps(pieces).encode())
    return encoder, decoder, vocabulary


def _loops(tokens: tuple[int, ...]) -> bool:
    """Whether the tokens end in one phrase said over and over. Short ones get room for "0 0 0 0"."""
    last = tokens[-1]
    for length in range(1, min(len(tokens) // 3, 12) + 1):
        repeats = 6 if length <= 3 else 3
        if tokens[-length - 1] == last and tokens[-length * repeats :] == tokens[-length:] * repeats:
            return True
    return False


class Moonshine:
    def __init__(self, name: str, store: ModelStore, nbest: int, expected: Sequence[str] = ()) -> None:
        encoder, decoder, vocabulary = _rebuilt_files(name, store)
        self._encoder, self._decoder = open_session(encoder), open_session(decoder)
        self._pieces: list[str] = json.loads(vocabulary.read_bytes())
        self._spellings = [re.sub(r"[.,?!:]", "", piece.lower()).replace("-", " ") for piece in self._pieces]
        self._nbest = nbest
        reward = _WORD_REWARD_WITH_BIAS if expected else _WORD_REWARD
        self._usual = _Search(PhraseBias(expected), nbest, reward)

    def start(self, hint: Hint | None = None) -> "_Buffered":
        return _Buffered(self, hint)

    def transcribe(self, samples: Samples, hurried: bool = False, hint: Hint | None = None) -> NBest:
        search = self._hinted(hint) if hint else self._usual
        limit = 4 + math.ceil(search.tokens_per_second * max(len(samples) / RATE, _SHORTEST_SECONDS))
        best: dict[str, Hypothesis] = {}
        beams = self._search(self._encode(samples), limit, search._replace(size=1) if hurried else search)
        for beam in sorted(beams, reverse=True):
            text = "".join(self._pieces[token] for token in beam.tokens).strip()
            best.setdefault(normalized(text), Hypothesis(text, round(beam.score, 3)))
        return tuple(best.values())[: search.size * (2 if search.exclusive else 1)]

    def likelihoods(self, samples: Samples, phrases: Sequence[str]) -> list[float]:
        rows = [self._spelling.columns(phrase) for phrase in phrases]
        audio = self._encode(samples)
        inputs: dict[str, Any] = {f"audio{index}": part for index, part in enumerate(audio)}
        past = [part[:, :, :0] for part in audio]
        totals = [0.0] * len(rows)
        beam_of: dict[tuple[int, ...], int] = {(): 0}
        for position in range(max(map(len, rows)) + 1):
            # Phrases that begin alike share a row of the decoder.
            begun = list(dict.fromkeys(row[:position] for row in rows if len(row) >= position))
            inputs.update((f"past{index}", part) for index, part in enumerate(past))
            inputs["tokens"] = np.array([[self._tokens[row[-1]] if row else _START] for row in begun])
            inputs["parents"] = np.array([beam_of[row[:-1]] for row in begun])
            inputs["position"] = np.array([position])
            _, _, scores, *past = self._decoder.run(None, inputs)
            beam_of = {row: beam for beam, row in enumerate(begun)}
            for index, row in enumerate(rows):
                if len(row) >= position:
                    following = list(row[position : position + 1]) or self._spelling.endings
                    totals[index] += float(np.logaddexp.reduce(scores[beam_of[row[:position]], following]))
        return totals

    @cached_property
    def _spelling(self) -> Spelling:
        return Spelling([self._pieces[token] for token in self._tokens])

    def _hinted(self, hint: Hint) -> _Search:
        spelled = {f" {word}" for phrase in hint.phrases for word in words(phrase)}
        parts = {word[start:end] for word in spelled for end in range(len(word) + 1) for start in range(end)}
        parts.add("")  # punctuation
        columns = np.array([0, *(column for part in parts for column in self._columns.get(part, ()))])
        return _Search(
            Restriction(hint) if hint.exclusive else HintBias(hint.phrases),
            _HINTED_BEAMS,
            0.0,
            _HINTED_BEAM_WIDTH,
            _HINTED_TOKENS_PER_SECOND,
            np.sort(columns),
            hint.exclusive,
        )

    @cached_property
    def _tokens(self) -> NDArray[np.int64]:
        return np.array(_writable(self._pieces))

    @cached_property
    def _columns(self) -> dict[str, list[int]]:
        """The decoder's outputs, by their spelling."""
        columns: dict[str, list[int]] = {}
        for column, token in enumerate(self._tokens.tolist()):
            columns.setdefault(self._spellings[token], []).append(column)
        return columns

    def _encode(self, samples: Samples) -> list[Samples]:
        samples = np.pad(samples, (0, max(0, int(_SHORTEST_SECONDS * RATE) - len(samples))))
        windows = sliding_window_view(np.pad(samples, MOONSHINE_MARGIN), MOONSHINE_WINDOW)[::STRIDE].copy()
        taps = np.arange(0, len(windows) - 2, 2)[:, None] + np.arange(3)
        audio: list[Samples] = self._encoder.run(None, {"windows": windows, "taps": taps})
        return audio

    def _search(self, audio: list[Samples], limit: int, search: _Search) -> list[_Beam]:
        inputs: dict[str, Any] = {f"audio{index}": part for index, part in enumerate(audio)}
        past_names = [f"past{index}" for index in range(len(audio))]
        past = [part[:, :, :0] for part in audio]
        beams = [_Beam(0.0, (), "", 0, Context())]
        finished: list[_Beam] = []
        for position in range(limit):
            inputs.update(zip(past_names, past, strict=True))
            inputs["tokens"] = np.array([beam.tokens[-1:] or (_START,) for beam in beams])
            inputs["parents"] = np.array([beam.parent for beam in beams])
            inputs["position"] = np.array([position])
            scores, tokens, every_score, *past = self._decoder.run(None, inputs)
            if search.columns is not None:
                scores, tokens = self._with_hinted(scores, tokens, every_score[:, search.columns], search)
            beams = self._extend(beams, scores.tolist(), tokens.tolist(), finished, search)
            if not beams:
                break
        return finished or beams

    def _with_hinted(
        self, scores: Samples, tokens: NDArray[np.int64], hinted: Samples, search: _Search
    ) -> tuple[Samples, NDArray[np.int64]]:
        """The likeliest next tokens that the hint has a use for, best first, with the usual ones or without."""
        order = np.argsort(-hinted)[:, :_HINTED_CANDIDATES]
        own = np.take_along_axis(hinted, order, 1), self._tokens[search.columns][order]
        if search.exclusive:
            return own
        scores, tokens = np.hstack([scores, own[0]]), np.hstack([tokens, own[1]])
        order = np.argsort(-scores)
        return np.take_along_axis(scores, order, 1), np.take_along_axis(tokens, order, 1)

    def _extend(
        self,
        beams: list[_Beam],
        scores: list[list[float]],
        tokens: list[list[int]],
        finished: list[_Beam],
        search: _Search,
    ) -> list[_Beam]:
        """The beams after one more token. Those that end go to `finished`."""
        candidates: list[_Beam] = []
        hopeless = beams[0].score + scores[0][0] - search.width - _USUAL_BONUS
        for row, beam in enumerate(beams):
            for score, token in zip(scores[row], tokens[row], strict=True):
                if beam.score + score < hopeless and candidates:
                    break
                if token == _END:
                    # Left to itself the model answers much real speech with nothing.
                    bonus, _ = search.bias.advance(beam.context, " ")
                    if beam.spelling.strip() and bonus > -math.inf:
                        finished.append(beam._replace(score=beam.score + score + bonus))
                    continue
                piece = self._spellings[token]
                bonus, context = search.bias.advance(beam.context, piece)
                if bonus == -math.inf:
                    continue
                total = beam.score + score + bonus + (search.word_reward if piece[:1] == " " else 0.0)
                candidates.append(_Beam(total, (*beam.tokens, token), beam.spelling + piece, row, context))
        candidates.sort(reverse=True)
        finished.sort(reverse=True)
        del finished[2 * max(self._nbest, search.size) :]

        floor = max((beam.score for beam in candidates[:1] + finished[:1]), default=0.0) - search.width
        # One beam for each spelling: commas and capitals would otherwise crowd out other words.
        kept: dict[tuple[str, bool], _Beam] = {}
        for beam in candidates:
            if beam.score < floor or len(kept) == search.size:
                break
            if search.exclusive or not _loops(beam.tokens):
                kept.setdefault((beam.spelling, bool(self._spellings[beam.tokens[-1]])), beam)
        if not kept and not finished:
            finished += candidates[:1]
        return list(kept.values())


class _Buffered:
    """Moonshine hears a segment whole, so all the work falls at its end."""

    def __init__(self, model: Moonshine, hint: Hint | None) -> None:
        self._model, self._hint = model, hint
        self._pieces: list[Samples] = []

    def feed(self, samples: Samples) -> None:
        self._pieces.append(samples)

    def finish(self, hurried: bool = False) -> NBest:
        if not self._pieces:
            return ()
        samples = np.concatenate(self._pieces)
        parts = np.array_split(samples, max(1, math.ceil(len(samples) / RATE / _LONGEST_SECONDS)))
        return concatenate([self._model.transcribe(part, hurried, self._hint) for part in parts])
