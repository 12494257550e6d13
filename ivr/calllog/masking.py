"""Hides card numbers, PINs and every other run of three or more digits, in figures or in words."""

import re

from ivr.config.wording import Vocabulary

MASK = "###"
SHORTEST_RUN = 3
_TOKEN = re.compile(r"\d+|[^\W\d_]+")
_DIGITS = {"one_digit": 1, "two_digits": 2, "tens": 2, "many_digits": SHORTEST_RUN}


def mask(text: str, vocabulary: Vocabulary, shortest: int = SHORTEST_RUN) -> str:
    runs: list[tuple[int, int, int]] = []  # start, end, digits
    gap = None  # words since the last digit that a recognizer may have made of digits, or None outside a run
    after_tens = False
    for token in _TOKEN.finditer(text):
        word = (token[0].lower(),)
        kind = next((kind for kind in _DIGITS if word in vocabulary[kind]), None)
        if kind or token[0].isdecimal():
            digits = _DIGITS[kind] if kind else len(token[0])
            if gap is None:
                runs.append((*token.span(), digits))
            else:
                # "Twenty three" has no more digits than "twenty".
                added = 0 if after_tens and kind == "one_digit" and not gap else digits + gap
                runs[-1] = (runs[-1][0], token.end(), runs[-1][2] + added)
            gap, after_tens = 0, kind == "tens"
        else:
            gap = gap + 1 if gap is not None and word in vocabulary["between_digits"] else None
    for start, end, digits in reversed(runs):
        if digits >= shortest:
            text = text[:start] + MASK + text[end:]
    return text
