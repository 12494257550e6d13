"""A call as plain values, already masked: in the log line, the spool, the webhook and the database alike.

The fields are named as the database's columns. A new one needs a default, so that spooled records still open.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from itertools import groupby
from typing import Literal, Self

from engine.decision import Candidate, Hypothesis, NBest
from ivr.calllog.masking import MASK, SHORTEST_RUN, mask
from ivr.config.wording import Vocabulary
from ivr.dialogue.cause import Cause
from ivr.dialogue.conversation import Reply
from ivr.dialogue.moves import Move
from ivr.dialogue.requests import holds_request
from ivr.dialogue.turns import Turn
from ivr.logs import Fields

_CANDIDATES_KEPT = 5
_LONGEST_NAME = 200  # characters of anything that a SIP header gave us
# PostgreSQL takes no NUL, and UTF-8 no surrogate.
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
_SERVED = ("transfer", "message", "person")
_COLLECTING = ("collect", "read_back")
_PLEASANTRIES = ("greet", "repeat", "help", "goodbye")


class CallResult(StrEnum):
    DIRECT = "direct"  # served on the first request, with no question
    ASSISTED = "assisted"  # after a question, or by the keypad
    OPERATOR = "operator"
    URGENT = "urgent"
    CLOSED = "closed"
    ABANDONED = "abandoned"
    FAILED = "failed"


MESSAGE = "message"


def disposition(result: str, target: str) -> str:
    """The result, with callers who were served by a message told apart from those who were transferred."""
    return MESSAGE if result in (CallResult.DIRECT, CallResult.ASSISTED) and not target else result


def storable(text: str) -> str:
    return _UNSTORABLE.sub("\N{REPLACEMENT CHARACTER}", text)


def loggable(reply: Reply) -> tuple[str, ...]:
    """Its prompts, with a mask for a number that is read back."""
    if not (reply.private or reply.move is Move.READ_BACK):
        return reply.prompts
    return tuple(dict.fromkeys(MASK if name.startswith("digit.") else name for name in reply.prompts))


@dataclass(frozen=True)
class TurnRecord:
    seconds: float  # into the call, when the reply began
    action: str
    services: tuple[str, ...]  # the one acted on, or those asked about
    keyed: str
    says: str
    nbest: NBest = ()
    repaired: str = ""
    ranking: tuple[Candidate, ...] = ()
    reheard: bool = False
    reply_seconds: float | None = None  # from the end of speech
    recognition_seconds: float | None = None  # of that, spent waiting for workers
    taken_back: bool = False
    thresholds: tuple[float, ...] = ()  # to transfer, and to confirm
    asks_for_person: bool = False
    audio: bytes | None = field(default=None, repr=False)  # a WAV file
    cause: str = ""  # a Cause, where the scores do not explain the reply
    # These are stored only as the call's row in `answers`.
    is_request: bool = False  # more than a filler or a short answer
    spot_check: float = 0.0  # the chance with which this caller was drawn for one
    confirmed: str = ""
    refused: tuple[str, ...] = ()

    @classmethod
    def of(cls, turn: Turn, vocabulary: Vocabulary) -> Self:
        reply, decision = turn.reply, turn.heard.decision if turn.heard else None
        # Keys that chose nothing may be the start of a card number.
        keys = turn.keys if reply.understood and not reply.private else "?" * len(turn.keys)
        says = reply.next.line.phrasebook.text(loggable(reply))
        opening = turn.time, str(reply.move), reply.services, keys, says
        plain = cls(*opening, cause=reply.cause or "", confirmed=reply.confirmed, refused=reply.refused)
        if decision is None:
            return plain
        if reply.private:
            return replace(
                plain,
                taken_back=turn.taken_back,
                reply_seconds=turn.reply_seconds,
                recognition_seconds=turn.recognition_seconds,
            )
        record = replace(
            plain,
            nbest=decision.nbest,
            repaired=decision.repaired,
            ranking=tuple(Candidate(s, round(float(p), 6)) for s, p in decision.ranking[:_CANDIDATES_KEPT]),
            reheard=decision.reheard,
            reply_seconds=turn.reply_seconds,
            recognition_seconds=turn.recognition_seconds,
            taken_back=turn.taken_back,
            thresholds=tuple(map(float, decision.thresholds)),
            asks_for_person=decision.asks_for_person,
            is_request=holds_request(decision.heard, vocabulary),
            spot_check=reply.next.line.spot_checks.chance(reply.services[0])
            if reply.cause is Cause.SPOT_CHECK
            else 0.0,
        )._masked(vocabulary, SHORTEST_RUN)
        if reply.by_name:
            record = replace(record, ranking=(), is_request=False)
        # Where one hypothesis has a run, another has parts of it between misheard words.
        return (
            record.without_digits(vocabulary) if record.is_masked or record.action in _COLLECTING else record
        )

    @property
    def heard(self) -> str:
        return self.nbest[0].text if self.nbest else ""

    @property
    def is_masked(self) -> bool:
        return MASK in self.repaired or any(MASK in hypothesis.text for hypothesis in self.nbest)

    def without_digits(self, vocabulary: Vocabulary) -> Self:
        return replace(self._masked(vocabulary, 1), keyed="?" * len(self.keyed))

    def _masked(self, vocabulary: Vocabulary, shortest: int) -> Self:
        nbest = tuple(Hypothesis(storable(mask(t, vocabulary, shortest)), float(s)) for t, s in self.nbest)
        return replace(self, nbest=nbest, repaired=storable(mask(self.repaired, vocabulary, shortest)))

    def fields(self) -> dict[str, object]:
        fields: dict[str, object] = {"keys": self.keyed}
        if self.nbest and not self.ranking:
            fields["heard"] = self.heard
        if self.ranking:
            fields |= {
                "heard": self.heard,
                "repaired": self.repaired,
                "service": self.ranking[0].service,
                "confidence": round(self.ranking[0].probability, 3),
                "recognition_ms": round(1000 * (self.recognition_seconds or 0)),
                "reply_ms": round(1000 * (self.reply_seconds or 0)),
            }
        return fields


def masked_together(turns: Sequence[TurnRecord], vocabulary: Vocabulary) -> list[TurnRecord]:
    """A number that is said or keyed slowly is spread over turns, none of which has a whole run."""

    def has_digits(turn: TurnRecord) -> bool:
        return bool(turn.keyed) or MASK in mask(turn.heard, vocabulary, 1)

    masked: list[TurnRecord] = []
    for with_digits, grouped in groupby(turns, has_digits):
        group = list(grouped)
        whole = " ".join(turn.keyed.replace("?", "0") or turn.heard for turn in group)
        is_run = with_digits and MASK in mask(whole, vocabulary)
        masked += [turn.without_digits(vocabulary) for turn in group] if is_run else group
    return masked


@dataclass(frozen=True)
class CallRecord:
    id: str
    sip_call_id: str
    caller: str
    dialled: str
    started: float
    seconds: float
    model_version: str
    turns: tuple[TurnRecord, ...]
    false_alarms: int
    # A transfer's result, or why the call ended without one.
    outcome: str
    target: str = ""
    attempts: tuple[str, ...] = ()
    caller_name: str = ""
    node: str = ""
    packet_loss: float | None = None  # of the caller's audio, until the transfer began
    jitter_seconds: float | None = None
    format: Literal[1] = 1

    def __post_init__(self) -> None:
        for name in ("node", "sip_call_id", "caller", "caller_name", "dialled", "outcome", "target"):
            object.__setattr__(self, name, storable(getattr(self, name)[:_LONGEST_NAME]))
        object.__setattr__(self, "attempts", tuple(map(storable, self.attempts)))

    @cached_property
    def final_turns(self) -> list[TurnRecord]:
        return [turn for turn in self.turns if not turn.taken_back]

    @cached_property
    def request(self) -> TurnRecord | None:
        """The first request that led to a question or a service; else the first; else whatever was heard."""
        spoken = [turn for turn in self._spoken if turn.ranking]
        return min(spoken, key=lambda t: (not t.is_request, not (t.is_request and t.services)), default=None)

    @property
    def _spoken(self) -> list[TurnRecord]:
        return [turn for turn in self.final_turns if turn.nbest and turn.action not in _PLEASANTRIES]

    @cached_property
    def result(self) -> CallResult:
        last = self.final_turns[-1].action if self.final_turns else ""
        if self.outcome == "failed":
            return CallResult.FAILED
        if last in ("transfer", "person", "operator", *_COLLECTING) and (
            not self.target or self.outcome == "abandoned"
        ):
            return CallResult.ABANDONED
        if last in ("urgent", "closed", "operator"):
            return CallResult(last)
        if any(turn.action in _SERVED for turn in self.final_turns):
            # Asking for a number is no doubt about the service.
            served = next(turn for turn in self.final_turns if turn.action in (*_SERVED, *_COLLECTING))
            return CallResult.DIRECT if served in self._spoken[:1] else CallResult.ASSISTED
        return CallResult.ABANDONED

    @cached_property
    def service(self) -> str:
        """The one that the caller got, if any."""
        got = [t.services[0] for t in self.final_turns if t.services and t.action in (*_SERVED, "closed")]
        is_first = self.result is CallResult.DIRECT and all(t.cause != Cause.LOOKUP for t in self.final_turns)
        return got[0 if is_first else -1] if got else ""

    @property
    def reply_times(self) -> list[float]:
        return [turn.reply_seconds for turn in self.turns if turn.reply_seconds is not None]

    def confidence_in(self, service: str) -> float | None:
        """After "yes", the confidence that matters is the one that led to the question."""
        return max((p for turn in self.final_turns for s, p in turn.ranking if s == service), default=None)

    def log_line(self) -> Fields:
        turns = self.final_turns
        spoken = [turn for turn in turns if turn.ranking]
        fields: dict[str, object] = {"call": self.id, "dialled": self.dialled}
        if spoken:
            fields |= spoken[-1].fields()
            fields["repaired"] = " / ".join(turn.repaired for turn in spoken)
        fields["heard"] = " / ".join(turn.heard for turn in turns if turn.nbest)
        if turns and len(turns[-1].services) == 1:
            service = turns[-1].services[0]
            confidence = self.confidence_in(service)
            fields |= {"service": service, "confidence": confidence and round(confidence, 3)}
        fields |= {
            "keys": ",".join(turn.keyed for turn in turns if turn.keyed),
            "action": ",".join(turn.action for turn in turns[1:] or turns),
            "target": self.target or None,
            "outcome": self.outcome,
            "attempts": "; ".join(self.attempts),
            "false_alarms": self.false_alarms or None,
            "loss_percent": self.packet_loss and round(100 * self.packet_loss, 1),
            "jitter_ms": self.jitter_seconds and round(1000 * self.jitter_seconds, 1),
            "seconds": round(self.seconds, 1),
        }
        return Fields(fields)
