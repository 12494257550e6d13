"""Turns examples into utterances: one thing said, with every way in which it was heard."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import Levenshtein

from engine.decision import OUT_OF_SCOPE, NBest
from engine.errors import CallsteerError
from engine.files import digest
from engine.labelled import Example, label_key
from engine.parallel import map_on_cores
from engine.progress import Progress
from engine.settings import Settings
from engine.speech.audio import Recording
from engine.text import normalized
from engine.training.recognition_cache import RecognitionCache, Source, Spoken

MAX_SPOKEN_WORDS = 40
MAX_SERVICES = 2000


class RecognizerOutput(NamedTuple):
    nbest: NBest
    source: Source | None  # none for an N-best list from a file, which cannot be heard again

    @property
    def is_real(self) -> bool:
        return not isinstance(self.source, Spoken)


class Origin(Enum):
    OWN = auto()
    LEARNED = auto()  # from callers' answers
    NAME = auto()  # of a service
    BORROWED = auto()  # from a topic of the library that the service matches
    UNSERVED = auto()  # from one that no service matches
    OFF_TOPIC = auto()

    @property
    def is_shipped(self) -> bool:
        return self in (Origin.BORROWED, Origin.UNSERVED, Origin.OFF_TOPIC)


@dataclass
class Utterance:
    label: int  # an index into the services; one past the last means none
    text: str | None  # normalized
    outputs: list[RecognizerOutput] = field(default_factory=list)
    origin: Origin = Origin.OWN
    weight: float = 1.0
    topic: str = ""  # of the library

    @property
    def words(self) -> str:
        return normalized(self.outputs[0].nbest[0].text) if self.text is None else self.text


def services_of(labels: Sequence[str]) -> list[str]:
    """In the order and spelling of their first mention."""
    spellings: dict[str, str] = {}
    for label in dict.fromkeys(labels):
        spellings.setdefault(label_key(label), label)
    spellings.pop(OUT_OF_SCOPE, None)
    if not spellings:
        raise CallsteerError("There is nothing to learn from: give at least one service an example.")
    if len(spellings) > MAX_SERVICES:
        raise CallsteerError(
            f"There are {len(spellings)} different labels, and at most {MAX_SERVICES} are supported: "
            "is `label` the right column?"
        )
    return list(spellings.values())


def gather(
    examples: Sequence[Example], services: list[str], cache: RecognitionCache, progress: Progress
) -> list[Utterance]:
    """A sentence typed twice, or a recording listed twice, is one utterance: else it would vouch for itself."""
    numbers = {label_key(service): number for number, service in enumerate(services)}
    utterances: dict[object, Utterance] = {}
    recordings: dict[object, Recording] = {}
    for index, example in enumerate(examples):
        label = numbers.get(label_key(example.label), len(services))
        text = None if example.text is None else normalized(example.text)
        key = label, example.audio or (index if example.nbest else text)
        origin = Origin.LEARNED if example.weight < 1 else Origin.OWN
        utterance = utterances.setdefault(key, Utterance(label, text, origin=origin, weight=example.weight))
        if example.audio:
            recordings[key] = Recording(example.audio, example.origin)
        elif example.nbest:
            utterance.outputs.append(RecognizerOutput(example.nbest, None))
    heard = map_on_cores(cache.first_pass, list(recordings.values()), "Recognizing recordings", progress)
    for (known, recording), nbest in zip(recordings.items(), heard, strict=True):
        if nbest:
            utterances[known].outputs.append(RecognizerOutput(nbest, recording))
    return [utterance for utterance in utterances.values() if utterance.text or utterance.outputs]


def speak(
    utterances: Sequence[Utterance], settings: Settings, cache: RecognitionCache, progress: Progress
) -> list[str]:
    """Gives a sample of the typed utterances synthetic recognizer output. Returns warnings."""
    # Sampled by digest and from each service in turn, so that a new example changes the sample little.
    by_label: dict[int, list[tuple[bool, str, int]]] = defaultdict(list)
    for index, utterance in enumerate(utterances):
        is_typed = utterance.origin in (Origin.OWN, Origin.BORROWED) and not utterance.outputs
        if is_typed and utterance.text and utterance.text.count(" ") < MAX_SPOKEN_WORDS:
            by_label[utterance.label].append((utterance.origin.is_shipped, digest(utterance.text), index))
    turns = sorted((turn, *item) for items in by_label.values() for turn, item in enumerate(sorted(items)))
    voices = settings.voices
    # A small line has time for a second voice.
    each = min(len(voices), 2 if 2 * len(turns) <= settings.spoken_examples else 1)
    jobs = [
        (
            utterances[index],
            Spoken(str(utterances[index].text), voices[(int(name, 16) + offset) % len(voices)]),
        )
        for _, _, name, index in turns[: settings.spoken_examples]
        for offset in range(each)
    ]
    heard = map_on_cores(cache.first_pass, [source for _, source in jobs], "Speaking the examples", progress)

    errors = [
        Levenshtein.normalized_distance(source.text.split(), normalized(nbest[0].text).split())
        if nbest
        else 1.0
        for (_, source), nbest in zip(jobs, heard, strict=True)
    ]
    if errors and np.mean(errors) > 0.85:
        return [
            "The recognizer could not follow the examples when they were spoken: check that `engine.language`, "
            "`engine.voices` and `engine.recognizer` suit their language."
        ]
    for (utterance, source), nbest in zip(jobs, heard, strict=True):
        if nbest:
            utterance.outputs.append(RecognizerOutput(nbest, source))
    return []
