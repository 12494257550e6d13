"""A call as JSON values, and what it amounts to. This is the spool's format, and so is versioned."""

import base64
import io
import json
import re
from enum import StrEnum
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ivr.calllog.record import CallRecord, TurnRecord

FORMAT = 1
MAX_NAME = 200  # characters of anything that a SIP header gave us

Entry = dict[str, Any]

# PostgreSQL takes no NUL, and UTF-8 no surrogate.
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
_SERVED = ("transfer", "message")
_PLEASANTRIES = ("greet", "repeat", "goodbye")


class CallResult(StrEnum):
    DIRECT = "direct"  # served on the first request, with no question
    ASSISTED = "assisted"  # after a question, or by the keypad
    OPERATOR = "operator"
    URGENT = "urgent"
    CLOSED = "closed"
    ABANDONED = "abandoned"
    FAILED = "failed"


def storable(text: str) -> str:
    return _UNSTORABLE.sub("\N{REPLACEMENT CHARACTER}", text)


def entry_of(record: "CallRecord", node: str) -> Entry:
    names = {
        "node": node,
        "sip_call_id": record.sip_call_id,
        "caller": record.caller,
        "caller_name": record.caller_name,
        "dialled": record.dialled,
        "outcome": record.outcome,
        "target": record.target or "",
    }
    entry = {name: storable(text[:MAX_NAME]) for name, text in names.items()} | {
        "format": FORMAT,
        "id": record.id,
        "started": record.started.timestamp(),
        "seconds": record.seconds,
        "model_version": record.model_version,
        "false_alarms": record.false_alarms,
        "attempts": [storable(attempt) for attempt in record.attempts],
        "turns": [_turn(turn) for turn in record.turns],
    }
    return entry | summary(entry)


def _turn(turn: "TurnRecord") -> Entry:
    return {
        "seconds": turn.seconds,
        "action": turn.action,
        "says": turn.says,
        "services": list(turn.services),
        "keyed": turn.keys,
        "nbest": [[storable(text), float(score)] for text, score in turn.nbest],
        "repaired": storable(turn.repaired),
        "ranking": [[service, round(float(chance), 6)] for service, chance in turn.ranking],
        "thresholds": [float(threshold) for threshold in turn.thresholds or ()],
        "asks_for_person": turn.asks_for_person,
        "reheard": turn.reheard,
        "taken_back": turn.taken_back,
        "reply_seconds": turn.reply_seconds,
        "recognition_seconds": turn.recognition_seconds,
        "audio": turn.audio,
    }


def serialized(entry: Entry) -> bytes:
    """Audio is samples until here, so that the event loop does not encode it."""
    return json.dumps(entry, default=_encoded).encode()


def _encoded(audio: object) -> str:
    import soundfile

    from engine.speech.audio import RATE

    file = io.BytesIO()
    soundfile.write(file, audio, RATE, "ULAW", format="WAV")
    return base64.b64encode(file.getvalue()).decode()


def summary(entry: Entry) -> Entry:
    """The result, the service that the caller got, and which turn holds their first request."""
    turns = [(position, turn) for position, turn in enumerate(entry["turns"]) if not turn["taken_back"]]
    request = next((p for p, turn in turns if turn["nbest"] and turn["action"] not in _PLEASANTRIES), None)
    served_at, served = next(((p, turn) for p, turn in turns if turn["action"] in _SERVED), (None, None))
    last = turns[-1][1]["action"] if turns else ""
    if entry["outcome"] == "failed":
        result = CallResult.FAILED
    elif last in ("urgent", "closed"):
        result = CallResult(last)
    elif last in ("transfer", "operator") and (not entry["target"] or entry["outcome"] == "abandoned"):
        result = CallResult.ABANDONED
    elif last == "operator":
        result = CallResult.OPERATOR
    elif served:
        result = CallResult.DIRECT if served_at == request else CallResult.ASSISTED
    else:
        result = CallResult.ABANDONED
    named = [turn["services"] for _, turn in turns if turn["action"] in (*_SERVED, "closed")]
    service = next((services[0] for services in reversed(named) if services), "")
    if result is CallResult.DIRECT and served:
        service = served["services"][0]
    return {"result": str(result), "service": service, "request_turn": request}


def reply_times(entry: Entry) -> list[float]:
    return [turn["reply_seconds"] for turn in entry["turns"] if turn["reply_seconds"] is not None]
