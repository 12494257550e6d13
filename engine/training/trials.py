"""The held-out trials that stand for a line's callers until it has real ones.

Callers for a service are stood for by each example, tried without itself. Callers for something near but not
served are stood for by a service's examples, tried without that whole service, and by the library's unserved topics.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.classifier.readings import HeldOut, Row
from engine.decision import Hypothesis, NBest
from engine.training.recognition_cache import Source
from engine.training.utterances import Origin, Utterance

FOLDS = 4
_MOST_UNSERVED = 300  # of the library's sentences
_MOST_ROWS_LEFT_OUT = 3000  # all services together: undoing a row costs as much as a trial
_MOST_LEFT_OUT = 2000  # trials
# Of the callers for no service: those with nothing to ask, and the most whose topic the library knows.
_OFF_TOPIC_SHARE, _MOST_KNOWN = 0.1, 0.5
_SYNTHETIC_BESIDE_REAL = 0.25  # what a synthetic caller counts for, where there are real ones


class Trial(NamedTuple):
    """One way in which a training utterance could arrive."""

    utterance: int
    label: int
    nbest: NBest
    typed: bool
    origin: Origin
    real: bool = False
    source: Source | None = None
    left_out: int | None = None  # its service, if that is left out, which makes its label none

    @property
    def held_out(self) -> HeldOut:
        return HeldOut(self.utterance) if self.left_out is None else HeldOut(service=self.left_out)


def choose_folds(utterances: Sequence[Utterance], none: int, most: int) -> dict[int, int]:
    """The utterances to try, each with its fold. A fold is at most a quarter, so large sets need only one."""
    shuffled = np.random.default_rng(0).permutation(len(utterances)).tolist()

    def of(*origins: Origin) -> list[int]:
        return [index for index in shuffled if utterances[index].origin in origins]

    own = of(Origin.OWN, Origin.BORROWED)
    heard = [index for index in own if utterances[index].outputs]
    # Speech is scarce among many typed examples, and examples for no service are scarce anywhere.
    scarce = [index for index in own if utterances[index].label == none][: most // 10]
    tried = list(dict.fromkeys([*scarce, *heard[: most // 2], *own]))[:most]
    folds = min(FOLDS, -(-FOLDS * len(tried) // len(own)))
    if heard and len(heard) <= len(tried):
        folds = max(folds, 2)  # or no speech would be left to learn repairs from
    tried += of(Origin.UNSERVED)[:_MOST_UNSERVED] + of(Origin.OFF_TOPIC)
    return {index: position % folds for position, index in enumerate(tried)}


def trials_of(index: int, utterance: Utterance) -> list[Trial]:
    label, origin = utterance.label, utterance.origin
    trials = [Trial(index, label, o.nbest, False, origin, o.is_real, o.source) for o in utterance.outputs]
    if utterance.text is not None:
        real = any(trial.real for trial in trials)
        trials.append(Trial(index, label, (Hypothesis(utterance.text),), True, origin, real))
    return trials


def to_leave_out(trials: Sequence[Trial], rows: Sequence[Row], none: int) -> list[int]:
    """The trials to repeat without their service. Of a large line, those of a sample of its services."""
    sizes, spent, services = Counter(row.label for row in rows), 0, set()
    for service in np.random.default_rng(0).permutation(none).tolist():
        if none > 1 and spent + sizes[service] <= _MOST_ROWS_LEFT_OUT:
            spent += sizes[service]
            services.add(service)
    return [index for index, trial in enumerate(trials) if trial.label in services][:_MOST_LEFT_OUT]


def importance_of(
    trials: Sequence[Trial], none: int, unserved_share: float, known: float
) -> NDArray[np.float64]:
    """In callers: several recognitions of one sentence are one. `known` is the share of services in the library."""
    copies = Counter((trial.utterance, trial.left_out) for trial in trials)
    synthetic = _SYNTHETIC_BESIDE_REAL if any(trial.real for trial in trials) else 1.0
    importance = np.array([(1.0 if t.real else synthetic) / copies[t.utterance, t.left_out] for t in trials])

    left_out = np.array([trial.left_out is not None for trial in trials])
    unserved, off_topic = (
        np.array([t.origin is o for t in trials]) for o in (Origin.UNSERVED, Origin.OFF_TOPIC)
    )
    served = np.array([trial.label != none for trial in trials])
    given = importance[~(served | left_out | unserved | off_topic)].sum()
    assumed = importance[served].sum() * unserved_share / (1 - unserved_share)
    # The owner's examples for no service stand for half of those callers at most: nobody lists them all.
    assumed = max(assumed - given, assumed / 2)
    in_library = (1 - _OFF_TOPIC_SHARE) * _MOST_KNOWN * known * unserved.any()
    shares = (
        (off_topic, _OFF_TOPIC_SHARE),
        (unserved, in_library),
        (left_out, 1 - _OFF_TOPIC_SHARE - in_library),
    )
    for kind, share in shares:
        if kind.any():
            importance[kind] *= assumed * share / importance[kind].sum()
    return importance
