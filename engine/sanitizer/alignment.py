"""Monotone alignment: a recognizer never reorders, so word links may not cross."""

import math

from engine.sanitizer.translation import EMPTY, TranslationModel, Words

Link = tuple[Words, Words]  # (clean, noisy), one word or none on each side

_DROP_COST = 4.0
_MOST_COST = 7.0  # below a drop and an addition together, so that unknown confusions pair up


def align(clean: Words, noisy: Words, model: TranslationModel) -> list[Link]:
    """The likeliest sequence of matches, replacements, dropped words and added words."""
    shorter = min(len(clean), len(noisy))
    head = next((i for i in range(shorter) if clean[i] != noisy[i]), shorter)
    tail = next((i for i in range(shorter - head) if clean[-1 - i] != noisy[-1 - i]), shorter - head)
    middle = _cheapest(clean[head : len(clean) - tail], noisy[head : len(noisy) - tail], model)
    return [*_matches(clean[:head]), *middle, *_matches(clean[len(clean) - tail :])]


def _matches(same: Words) -> list[Link]:
    return [((word,), (word,)) for word in same]


def _cheapest(clean: Words, noisy: Words, model: TranslationModel) -> list[Link]:
    add_costs = [min(-math.log(model.t(word, EMPTY)), _DROP_COST) + 1 for word in noisy]
    # Each cell: the cost so far, and how many clean and noisy words its last link took.
    table = [[(0.0, 0, 0)]]
    for cost in add_costs:
        table[0].append((table[0][-1][0] + cost, 0, 1))
    for said in clean:
        above = table[-1]
        row = [(above[0][0] + _DROP_COST, 1, 0)]
        for j, heard in enumerate(noisy):
            swap = 0.0 if said == heard else min(1 - math.log(model.t(heard, said)), _MOST_COST)
            row.append(
                min(
                    (above[j][0] + swap, 1, 1),
                    (above[j + 1][0] + _DROP_COST, 1, 0),
                    (row[j][0] + add_costs[j], 0, 1),
                )
            )
        table.append(row)

    links: list[Link] = []
    i, j = len(clean), len(noisy)
    while i or j:
        _, took_clean, took_noisy = table[i][j]
        links.append((clean[i - took_clean : i], noisy[j - took_noisy : j]))
        i, j = i - took_clean, j - took_noisy
    return links[::-1]
