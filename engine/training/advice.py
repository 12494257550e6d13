"""What a user should hear about their examples."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import compress

import numpy as np
from numpy.typing import NDArray

from engine.classifier.thresholds import examples_needed
from engine.model import Readiness
from engine.settings import Settings
from engine.training.calibration import Population
from engine.training.trials import Trial
from engine.training.utterances import Origin, Utterance

_FEW_EXAMPLES = 3
_OVERLAP_SHARE = 0.2
# The library's sentences are written to differ from each other. Held out, one that gets this far stands for
# callers who would go straight through.
_BORROWED_STRAIGHT = 0.6
_RIVAL_SHARE = 0.08
_MOST_NAMED = 10


def warnings(
    utterances: Sequence[Utterance], tried: Population, services: list[str], settings: Settings
) -> list[str]:
    examples = [u for u in utterances if u.origin in (Origin.OWN, Origin.BORROWED)]
    served = tried.labels < len(services)
    trials = list(compress(tried.trials, served))
    return _too_few(examples, services, settings.max_misroute_rate) + _overlaps(
        examples, trials, tried.probabilities[served], services
    )


def readiness(utterances: Sequence[Utterance], tried: Population, services: list[str]) -> list[Readiness]:
    counts = Counter((utterance.label, utterance.origin) for utterance in utterances)
    best, chosen = tried.probabilities.max(axis=1), tried.probabilities.argmax(axis=1)
    is_borrowed = np.array([trial.origin is Origin.BORROWED for trial in tried.trials])
    straight = (best >= np.where(is_borrowed, _BORROWED_STRAIGHT, tried.threshold)) & (chosen == tried.labels)
    result = []
    for label, service in enumerate(services):
        own = tried.labels == label
        others = tried.probabilities[own].sum(axis=0) * (np.arange(len(services)) != label)
        rival = services[others.argmax()] if others.max() > _RIVAL_SHARE * own.sum() else ""
        share = float(straight[own].mean()) if own.any() else None
        result.append(
            Readiness(service, counts[label, Origin.OWN], counts[label, Origin.BORROWED], share, rival)
        )
    return result


def _too_few(utterances: Sequence[Utterance], services: list[str], rate: float) -> list[str]:
    counts = Counter(utterance.label for utterance in utterances if utterance.label < len(services))
    warnings = []
    if counts.total() < (needed := examples_needed(rate)):
        warnings.append(
            f"{counts.total()} examples are too few to support a misroute rate of {rate * 100:g}%, which takes at "
            f"least {needed}. Until there are more, callers are asked to confirm more often."
        )
    if thin := [service for label, service in enumerate(services) if counts[label] < _FEW_EXAMPLES]:
        more = f" and {len(thin) - _MOST_NAMED} more" if len(thin) > _MOST_NAMED else ""
        warnings.append(
            f"Fewer than {_FEW_EXAMPLES} examples for {', '.join(thin[:_MOST_NAMED])}{more}: write about 15."
        )
    return warnings


def _overlaps(
    utterances: Sequence[Utterance],
    trials: Sequence[Trial],
    probabilities: NDArray[np.float64],
    services: list[str],
) -> list[str]:
    """Pairs of services that share a sentence, or whose examples are taken for each other when held out."""
    warnings: dict[frozenset[int], str] = {}
    owner: dict[str | None, int] = {}
    for utterance in utterances:
        if utterance.label < len(services) and not any(output.is_real for output in utterance.outputs):
            other = owner.setdefault(utterance.text, utterance.label)
            if other != utterance.label:
                warnings[frozenset((other, utterance.label))] = (
                    f"{services[other]} and {services[utterance.label]} overlap: "
                    f'both have the example "{utterance.text}".'
                )

    sizes = Counter(trial.label for trial in trials)
    confused: dict[frozenset[int], list[tuple[float, Trial, int]]] = defaultdict(list)
    for trial, row in zip(trials, probabilities, strict=True):
        taken_for = int(row.argmax())
        if trial.label < len(services) and taken_for != trial.label and row[taken_for] >= 0.4:
            confused[frozenset((trial.label, taken_for))].append((row[taken_for], trial, taken_for))
    for pair, cases in sorted(confused.items(), key=lambda item: -len(item[1])):
        total = sum(sizes[label] for label in pair)
        if len(cases) >= max(_FEW_EXAMPLES, _OVERLAP_SHARE * total):
            _, trial, taken_for = max(cases, key=lambda case: case[0])
            warnings.setdefault(
                pair,
                f"{services[trial.label]} and {services[taken_for]} overlap: {len(cases)} of {total} examples are "
                f'taken for the other, such as "{trial.nbest[0].text}". Merge them, or make the examples differ.',
            )
    return list(warnings.values())[:_MOST_NAMED]
