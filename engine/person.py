"""Recognizes a bare request for a person. "Someone about a loan" is not one: it names a topic."""

from collections.abc import Sequence

from engine.text import normalized, words

_PEOPLE = words(
    "operator agent representative advisor adviser human person somebody someone anybody anyone receptionist "
    "reception switchboard assistant manager supervisor staff"
) + [f"customer {word}" for word in ("service", "services", "support", "care")]
# "Is anybody there?" is a greeting; these words ask for a person only together with one of the verbs.
_VAGUE = {"somebody", "someone", "anybody", "anyone"}
_VERBS = set(words("speak speaking talk talking through connect transfer get want need please"))
_POLITENESS = _VERBS | set(
    words(
        "a about actual actually afternoon an and be being call can connected could directly do else er erm "
        "evening for give good have hello help hey hi i i'd i'll i'm if in instead is it just kindly let like "
        "live look may me member morning much no now of oh ok okay on one or over pass possible prefer proper put "
        "rather real really right so something straight team thank thanks the there to transferred uh um wanna "
        "well who will with would yeah yes you your"
    )
)


class PersonRequests:
    def __init__(self, phrases: Sequence[str] = ()) -> None:
        """`phrases` add to the English ones."""
        self._own = [phrase for phrase in map(normalized, phrases) if phrase]
        self._phrases = sorted([*self._own, *_PEOPLE], key=len, reverse=True)

    def is_bare(self, text: str) -> bool:
        """Whether the normalized text asks for a person and for nothing else."""
        rest, found = f" {text} ", set()
        for phrase in self._phrases:
            if f" {phrase} " in rest:
                found.add(phrase)
                rest = rest.replace(f" {phrase} ", " ")
        others = set(rest.split())
        return bool(found) and others <= _POLITENESS and bool(found - _VAGUE or others & _VERBS)

    def is_mentioned(self, text: str) -> bool:
        """Enough when no service was understood either."""
        padded = f" {text} "
        named = any(
            f" {phrase} " in padded for phrase in (*self._own, "operator", "real person", "human being")
        )
        asks_to_talk = not {"speak", "talk"}.isdisjoint(text.split())
        return named or (asks_to_talk and any(f" {phrase} " in padded for phrase in _PEOPLE))
