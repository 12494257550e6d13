"""Scores a router on labelled examples, through the same code that calls go through."""

import csv
import io
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import Levenshtein

from engine.classifier.thresholds import wilson_interval
from engine.decision import OUT_OF_SCOPE, Action, Decision
from engine.files import replacing
from engine.labelled import Example, label_key, spreadsheet_safe
from engine.parallel import map_on_cores
from engine.progress import Progress, silent
from engine.router import Router
from engine.speech.audio import Recording
from engine.text import words

BINS = 10


def word_error_rate(said: Sequence[str], heard: Sequence[str]) -> float:
    references = list(map(words, said))
    errors = sum(map(Levenshtein.distance, references, map(words, heard)))
    return errors / max(sum(map(len, references)), 1)


def calibration_bins(
    confidence: NDArray[np.float64], right: NDArray[np.bool_]
) -> list[tuple[float, float, int]]:
    """Mean confidence, share right and size of each tenth of the confidence scale that is not empty."""
    bins = np.minimum((confidence * BINS).astype(int), BINS - 1)
    members = (bins == number for number in np.unique(bins))
    return [(float(confidence[own].mean()), float(right[own].mean()), int(own.sum())) for own in members]


def calibration_error(confidence: NDArray[np.float64], right: NDArray[np.bool_]) -> float:
    return sum(abs(mean - share) * size for mean, share, size in calibration_bins(confidence, right)) / len(
        right
    )


def _share(part: int, whole: int) -> str:
    return f"{part / whole:.1%} ({part} of {whole})"


@dataclass(frozen=True)
class Evaluation:
    examples: Sequence[Example]
    decisions: Sequence[Decision]
    people: frozenset[str] = frozenset()  # the labels that are a person's name

    @cached_property
    def right(self) -> NDArray[np.bool_]:
        pairs = zip(self.examples, self.decisions, strict=True)
        # With nothing heard there is no best service, only a first one.
        return np.array([bool(d.nbest) and label_key(e.label) == label_key(d.service) for e, d in pairs])

    @cached_property
    def in_scope(self) -> NDArray[np.bool_]:
        return np.array([label_key(example.label) != OUT_OF_SCOPE for example in self.examples])

    @cached_property
    def confidence(self) -> NDArray[np.float64]:
        return np.array([decision.confidence for decision in self.decisions])

    @cached_property
    def transferred(self) -> NDArray[np.bool_]:
        return np.array([decision.action == Action.TRANSFER for decision in self.decisions])

    @cached_property
    def transcribed(self) -> list[int]:
        """The rows that were judged on speech and also say what was said."""
        return [index for index, e in enumerate(self.examples) if (e.audio or e.nbest) and e.text is not None]

    @property
    def accuracy(self) -> float:
        return float(self.right[self.in_scope].mean())

    @property
    def calibration_error(self) -> float:
        """Of the decisions between services."""
        own = np.array([decision.service not in self.people for decision in self.decisions])
        return calibration_error(self.confidence[own], self.right[own]) if own.any() else 0.0

    def without_people(self) -> "Evaluation":
        pairs = zip(self.examples, self.decisions, strict=True)
        rows = [(e, d) for e, d in pairs if self.people.isdisjoint((e.label, d.service))]
        return Evaluation([e for e, _ in rows], [d for _, d in rows])

    def word_error_rates(self) -> tuple[float, float]:
        """As heard, and as repaired."""
        said = [self.examples[index].text or "" for index in self.transcribed]
        decisions = [self.decisions[index] for index in self.transcribed]
        heard, repaired = [d.heard for d in decisions], [d.repaired for d in decisions]
        return word_error_rate(said, heard), word_error_rate(said, repaired)

    def summary(self) -> list[tuple[str, str]]:
        total, transfers = len(self.examples), int(self.transferred.sum())
        rows = [("Rows", str(total))]
        if self.in_scope.any():
            title = "Right service or person" if self.people else "Right service"
            rows.append((title, _share(int(self.right.sum()), int(self.in_scope.sum()))))
        if named := [
            (e, d) for e, d in zip(self.examples, self.decisions, strict=True) if e.label in self.people
        ]:
            offered = sum(e.label in dict(d.ranking) and d.action != Action.REPROMPT for e, d in named)
            rows.append(("Right person reached or offered", _share(offered, len(named))))
        rows.append(("Transferred without a question", _share(transfers, total)))
        if transfers:
            wrong = int((self.transferred & ~self.right).sum())
            low, high = wilson_interval(wrong, transfers)
            rows.append(
                ("Misrouted, of those", f"{_share(wrong, transfers)}; 95% interval {low:.1%} to {high:.1%}")
            )
        actions = Counter(decision.action for decision in self.decisions)
        rows.append(("Asked to confirm", _share(actions[Action.CONFIRM], total)))
        rows.append(("Asked again", _share(actions[Action.REPROMPT], total)))
        rows.append(("Asked for the operator", _share(actions[Action.OPERATOR], total)))
        if not self.in_scope.all():
            strays = self.transferred[~self.in_scope]
            rows.append(("Out of scope, yet transferred", _share(int(strays.sum()), len(strays))))
        rows.append(("Expected calibration error", f"{self.calibration_error:.3f}"))
        if self.transcribed:
            rows.append(
                (
                    "Word error against the text",
                    "{:.1%} as heard, {:.1%} repaired".format(*self.word_error_rates()),
                )
            )
        if reheard := sum(decision.reheard for decision in self.decisions):
            rows.append(("Heard a second time", _share(reheard, total)))
        ranked = {service for decision in self.decisions for service, _ in decision.ranking}
        known = {OUT_OF_SCOPE, *map(label_key, ranked | self.people)}
        if unknown := sorted({e.label for e in self.examples if label_key(e.label) not in known}):
            rows.append(("Labels that are no service (counted wrong)", ", ".join(unknown[:10])))
        return rows

    def write_predictions(self, path: Path) -> None:
        table = io.StringIO()
        writer = csv.writer(table)
        writer.writerow(["service", "confidence", "action", "label", "heard", "repaired"])
        for example, decision in zip(self.examples, self.decisions, strict=True):
            cells = decision.service, f"{decision.confidence:.6f}", decision.action, example.label
            writer.writerow(map(spreadsheet_safe, (*cells, decision.heard, decision.repaired)))
        with replacing(Path(path)) as file:
            file.write(table.getvalue().encode(errors="replace"))


def evaluate(
    router: Router,
    examples: Sequence[Example],
    progress: Progress = silent,
    route: Callable[[Any], Decision] | None = None,
) -> Evaluation:
    """`route` stands in for the router's own."""
    route = route or router.route

    def decide(example: Example) -> Decision:
        if example.audio:
            return route(Recording(example.audio, example.origin).read())
        return route(example.nbest or example.text or "")

    return Evaluation(examples, map_on_cores(decide, examples, "Evaluating", progress))
