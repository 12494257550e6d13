"""What a request amounts to: a clear wish or a mumble, for one service or for several."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from engine.decision import Action, Decision, Hypothesis
from engine.text import words
from ivr.config.wording import Vocabulary
from ivr.dialogue.answers import contains, phrase_at, read_answer

MOST_CHOICES = 3
_CLOSE_SHARE = 1 / 3  # of the best service's probability
_FUNCTION_WORDS = ("filler", "unfinished", "closing", "asking", "hello")
_MOST_SPLITS = 3  # each costs up to two decisions


def is_clear(decision: Decision, vocabulary: Vocabulary) -> bool:
    """Whether the caller stated something, so that a poor fit says more about the line than about the audio."""
    said = words(decision.heard)
    return len(_content(said, vocabulary)) >= (1 if len(said) >= 3 else 2)


def holds_request(text: str, vocabulary: Vocabulary) -> bool:
    """Whether it is more than fillers and short answers, which say nothing of what the caller wants."""
    return bool(_content(words(text), vocabulary)) and not read_answer((Hypothesis(text),), vocabulary).bare


def is_repeated(decision: Decision, earlier: Decision | None, vocabulary: Vocabulary) -> bool:
    """A lone word may be noise, but hardly the same one twice."""
    content = _content(words(decision.heard), vocabulary)
    return bool(content) and earlier is not None and content == _content(words(earlier.heard), vocabulary)


def _content(said: list[str], vocabulary: Vocabulary) -> set[str]:
    return set(said) - {word for kind in _FUNCTION_WORDS for phrase in vocabulary[kind] for word in phrase}


def contenders(decision: Decision) -> tuple[str, ...]:
    """The best service and those close behind it."""
    least = _CLOSE_SHARE * decision.confidence
    return (decision.service, *(s for s, p in decision.ranking[1:MOST_CHOICES] if p > least))


def mentions(
    decision: Decision, names: Mapping[str, str], vocabulary: Vocabulary
) -> tuple[list[str], list[str]]:
    """Of services with their spoken names: those that the caller named, and those that they named after a "not"."""
    said = words(decision.heard)
    spoken = {label: words(name) for label, name in names.items()}
    denied = [
        label
        for label, name in spoken.items()
        if any(contains(said, [*no, *name]) for no in vocabulary["negation"])
    ]
    return [label for label, name in spoken.items() if contains(said, name) and label not in denied], denied


def first_of_two(decision: Decision, route: Callable[[str], Decision], vocabulary: Vocabulary) -> Decision:
    """The decision on the first of two requests, naming the second; for a single request, the one given."""
    said = words(decision.heard)
    joints = [
        (start, phrase)
        for start in range(1, len(said) - 1)
        if (phrase := phrase_at(said, start, vocabulary["and"] | vocabulary["also"]))
    ]
    for start, phrase in joints[:_MOST_SPLITS]:
        before, after = said[:start], said[start + len(phrase) :]
        # "I'm abroad and my card was stolen" is one story. Plain "and" overrules a sure decision only
        # after words that ask for something.
        asks = any(phrase_at(before, index, vocabulary["asking"]) for index in range(start))
        may_overrule = decision.action is not Action.TRANSFER or asks or phrase in vocabulary["also"]
        if not after or (second := route(" ".join(after))).action is not Action.TRANSFER:
            continue
        if second.service == decision.service and not may_overrule:
            continue
        first = route(" ".join(before))
        if first.action is Action.TRANSFER and first.service != second.service:
            return replace(first, nbest=decision.nbest, reheard=decision.reheard, also=second.service)
    return decision
