"""Lays out plots for the templates to draw. Positions are percentages, so a plot fits any width."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

_GRID_LINES = 4
_MAX_LABELS = 5


class Series(NamedTuple):
    name: str
    colour: str  # a class of the style sheet
    values: Sequence[float | None]


class Mark(NamedTuple):
    x: float
    y: float
    height: float
    colour: str


class Chart(NamedTuple):
    series: Sequence[Series]
    grid: list[tuple[float, str]]
    labels: list[tuple[float, str]]
    width: float  # of one period
    rows: list[tuple[str, list[tuple[str, str] | None]]]  # each period, with each series' name and figure
    bars: list[Mark]
    dots: list[Mark]
    lines: dict[str, str]  # SVG paths, by colour


def _grid_step(highest: float) -> float:
    rough = max(highest / _GRID_LINES, 1)
    power: float = 10 ** math.floor(math.log10(rough))
    return next(
        step * power for step in (1, 2, 2.5, 3, 4, 5, 10) if step * power >= rough and step * power % 1 == 0
    )


def _frame(
    series: Sequence[Series], periods: Sequence[str], top: float, show: Callable[[float], str]
) -> Chart:
    width, every = 100 / len(periods), math.ceil(len(periods) / _MAX_LABELS)
    rows = [
        (period, [None if (value := s.values[index]) is None else (s.name, show(value)) for s in series])
        for index, period in enumerate(periods)
    ]
    grid = [(100 - 100 * n / _GRID_LINES, show(top * n / _GRID_LINES)) for n in range(_GRID_LINES + 1)]
    labels = [((index + 0.5) * width, periods[index]) for index in range(every // 2, len(periods), every)]
    return Chart(series, grid, labels, width, rows, bars=[], dots=[], lines={})


def stacked(series: Sequence[Series], periods: Sequence[str]) -> Chart:
    columns = [[s.values[index] or 0 for s in series] for index in range(len(periods))]
    top = _GRID_LINES * _grid_step(max(map(sum, columns)))
    chart = _frame(series, periods, top, "{:,.0f}".format)
    for index, column in enumerate(columns):
        y = 100.0
        for own, value in zip(series, column, strict=True):
            if value:
                y -= 100 * value / top
                chart.bars.append(Mark(index * chart.width, y, 100 * value / top, own.colour))
    return chart


def lines(series: Sequence[Series], periods: Sequence[str], show: Callable[[float], str]) -> Chart:
    """A line breaks where there were no calls."""
    top = _GRID_LINES * _grid_step(max((value or 0 for s in series for value in s.values), default=0))
    chart = _frame(series, periods, top, show)
    for own in series:
        steps, pen = [], "M"
        for index, value in enumerate(own.values):
            if value is not None:
                chart.dots.append(
                    dot := Mark((index + 0.5) * chart.width, 100 - 100 * value / top, 0, own.colour)
                )
                steps.append(f"{pen}{dot.x:.2f} {dot.y:.2f}")
            pen = "M" if value is None else "L"
        chart.lines[own.colour] = "".join(steps)
    return chart
