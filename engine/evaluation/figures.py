"""The report's pictures, as SVG."""

import io
from collections import Counter

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from engine.evaluation.accuracy import Evaluation, calibration_bins, word_error_rate
from engine.labelled import label_key

_BLUE, _ORANGE, _GREY = "#2563eb", "#ea580c", "#94a3b8"
_MATRIX_LABELS = 20


def _axes(across: str, up: str) -> Axes:
    axes = Figure(figsize=(4.2, 3.4), layout="constrained").subplots()
    axes.set(xlabel=across, ylabel=up)
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(alpha=0.25)
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_formatter(PercentFormatter(1))
    return axes


def _svg(axes: Axes) -> bytes:
    figure, file = axes.get_figure(root=True), io.BytesIO()
    assert figure is not None
    figure.savefig(file, format="svg", metadata=dict.fromkeys(("Creator", "Date", "Format", "Type")))
    return file.getvalue()


def precision_by_rejection(evaluation: Evaluation) -> bytes:
    axes = _axes("Calls rejected, least confident first", "Precision of the rest")
    right = evaluation.right[np.argsort(-evaluation.confidence, kind="stable")]
    kept = np.arange(1, len(right) + 1)
    axes.plot(1 - kept / len(right), np.cumsum(right) / kept, color=_BLUE)
    if evaluation.transferred.any():
        point = 1 - evaluation.transferred.mean(), evaluation.right[evaluation.transferred].mean()
        axes.plot(*point, "o", color=_ORANGE, label="Transferred without a question")
        axes.legend(frameon=False, loc="lower right")
    return _svg(axes)


def precision_by_confidence(evaluation: Evaluation) -> bytes:
    axes = _axes("Confidence", "Precision")
    confidence, precision, sizes = np.array(calibration_bins(evaluation.confidence, evaluation.right)).T
    axes.plot([0, 1], [0, 1], "--", color=_GREY)
    _counted_points(axes, confidence, precision, sizes)
    return _svg(axes)


def accuracy_by_word_error(evaluation: Evaluation) -> bytes | None:
    rows = [index for index in evaluation.transcribed if evaluation.in_scope[index]]
    if not rows:
        return None
    pairs = ((evaluation.examples[index].text or "", evaluation.decisions[index].heard) for index in rows)
    errors = np.minimum([word_error_rate([said], [heard]) for said, heard in pairs], 1)
    bins, right = np.digitize(errors, [1e-9, 0.15, 0.3, 0.5, 0.75]), evaluation.right[rows]
    points = [(errors[bins == n].mean(), right[bins == n].mean(), (bins == n).sum()) for n in np.unique(bins)]
    axes = _axes("Word error of the utterance", "Right service")
    _counted_points(axes, *np.array(points).T)
    return _svg(axes)


def _counted_points(axes: Axes, across: np.ndarray, up: np.ndarray, sizes: np.ndarray) -> None:
    axes.plot(across, up, "o-", color=_BLUE)
    for x, y, size in zip(across, up, sizes, strict=True):
        axes.annotate(f"{size:.0f}", (x, y), xytext=(0, -14), textcoords="offset points", ha="center", size=8)
    axes.margins(0.08, 0.12)


def confusion_matrix(evaluation: Evaluation, mistakes: Counter[tuple[str, str]]) -> bytes:
    """Of all labels, or of those with the most mistakes if there are many."""
    pairs = Counter(
        (label_key(example.label), label_key(decision.service))
        for example, decision in zip(evaluation.examples, evaluation.decisions, strict=True)
    )
    by_mistakes = [label_key(label) for pair, _ in mistakes.most_common() for label in pair]
    labels = sorted(list(dict.fromkeys([*by_mistakes, *(label for label, _ in pairs)]))[:_MATRIX_LABELS])
    counts = np.array([[pairs[truth, chosen] for chosen in labels] for truth in labels])
    side = 3 + 0.27 * len(labels)
    axes = Figure(figsize=(side, side), layout="constrained").subplots()
    axes.pcolormesh(
        np.sqrt(counts / np.maximum(counts.sum(axis=1, keepdims=True), 1)), cmap="Blues", vmax=1.8
    )
    places, names = np.arange(len(labels)) + 0.5, [label[:28] for label in labels]
    axes.set_xticks(places, names, rotation=55, ha="right", size=8, parse_math=False)
    axes.set_yticks(places, names, size=8, parse_math=False)
    axes.set(xlabel="Best service", ylabel="Label", ylim=(len(labels), 0))
    for row, column in zip(*np.nonzero(counts), strict=True):
        axes.text(places[column], places[row], str(counts[row, column]), ha="center", va="center", size=8)
    return _svg(axes)
