"""What a caller's answers to "Is that about…?" say of their request: a measurement, and perhaps a label."""

from typing import NamedTuple

from engine.decision import OUT_OF_SCOPE
from ivr.calllog.record import CallRecord, CallResult, TurnRecord

_QUESTIONS = ("confirm", "choose")
# A service that the caller reached in other words labels their first words only if those made it this likely.
_SAME_SUBJECT = 0.05


class CallerAnswer(NamedTuple):
    confidence: float
    sure: bool  # no question was needed
    weight: float  # one over the chance that this caller was asked; 0 for a sure one who was not
    agreed: bool | None  # with the best guess
    unserved: bool | None
    label: str | None


def answer_in(record: CallRecord) -> CallerAnswer | None:
    """None for a call whose request the model's confidence did not decide."""
    request = record.request
    if (
        not (request and request.is_request)
        or request.asks_for_person
        or request.action in ("urgent", "closed")
    ):
        return None
    guess, confidence = request.ranking[0]
    if request.services and request.action not in _QUESTIONS:
        return CallerAnswer(confidence, True, 0.0, None, None, None)

    later = record.final_turns[record.final_turns.index(request) + 1 :]
    served_at = next((index for index, turn in enumerate(later) if turn.confirmed or _serves(turn)), None)
    refused = any(guess in turn.refused for turn in (later if served_at is None else later[: served_at + 1]))
    label = unserved = None
    if served_at is not None:
        service, restated = later[served_at].confirmed, any(turn.is_request for turn in later[:served_at])
        if service and (not restated or dict(request.ranking).get(service, 0.0) >= _SAME_SUBJECT):
            label, unserved = service, False
    elif record.result is CallResult.OPERATOR and (refused or not request.services):
        # Not whoever says no and hangs up: they may have wanted the next service on offer.
        label, unserved = OUT_OF_SCOPE if refused else None, True
    agreed = label == guess if guess in request.services and (label or refused) else None
    weight = 1 / (request.spot_check or 1)
    return CallerAnswer(confidence, bool(request.spot_check), weight, agreed, unserved, label)


def _serves(turn: TurnRecord) -> bool:
    return bool(turn.services) and turn.action not in (*_QUESTIONS, "reprompt", "repeat", "help")
