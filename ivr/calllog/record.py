"""What is left of a call: plain values, already masked. The log line is made from these alone."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from itertools import groupby
from typing import Self

from engine.decision import Candidate, NBest, Thresholds
from engine.speech.audio import Samples
from ivr.calllog.masking import MASK, SHORTEST_RUN, mask
from ivr.config.wording import Vocabulary
from ivr.dialogue.turns import Turn
from ivr.logs import Fields

_CANDIDATES_KEPT = 5


@dataclass(frozen=True)
class TurnRecord:
    seconds: float  # into the call, when the reply began
    action: str
    prompts: tuple[str, ...]
    services: tuple[str, ...]  # the one acted on, or those asked about
    keys: str = ""
    nbest: NBest = ()
    repaired: str = ""
    ranking: tuple[Candidate, ...] = ()
    reheard: bool = False
    reply_seconds: float | None = None  # from the end of speech
    recognition_seconds: float | None = None  # of that, spent waiting for workers
    taken_back: bool = False
    says: str = ""
    thresholds: Thresholds | None = None
    asks_for_person: bool = False
    audio: Samples | None = field(default=None, compare=False, repr=False)

    @classmethod
    def of(cls, turn: Turn, vocabulary: Vocabulary) -> Self:
        reply, decision = turn.reply, turn.heard.decision if turn.heard else None
        # Keys that chose nothing may be the start of a card number.
        keys = turn.keys if reply.understood else "?" * len(turn.keys)
        opening = turn.time, str(reply.move), reply.prompts, reply.services, keys
        says = reply.next.line.phrasebook.text(reply.prompts)
        if decision is None:
            return cls(*opening, says=says)
        record = cls(
            *opening,
            nbest=decision.nbest,
            repaired=decision.repaired,
            ranking=decision.ranking[:_CANDIDATES_KEPT],
            reheard=decision.reheard,
            reply_seconds=turn.reply_seconds,
            recognition_seconds=turn.recognition_seconds,
            taken_back=turn.taken_back,
            says=says,
            thresholds=decision.thresholds,
            asks_for_person=decision.asks_for_person,
        )._masked(vocabulary, SHORTEST_RUN)
        # Where one hypothesis has a run, another has parts of it between misheard words.
        return record.without_digits(vocabulary) if record.is_masked else record

    @property
    def heard(self) -> str:
        return self.nbest[0].text if self.nbest else ""

    @property
    def is_masked(self) -> bool:
        return MASK in self.repaired or any(MASK in hypothesis.text for hypothesis in self.nbest)

    def without_digits(self, vocabulary: Vocabulary) -> Self:
        return replace(self._masked(vocabulary, 1), keys="?" * len(self.keys))

    def _masked(self, vocabulary: Vocabulary, shortest: int) -> Self:
        nbest = tuple(h._replace(text=mask(h.text, vocabulary, shortest)) for h in self.nbest)
        return replace(self, nbest=nbest, repaired=mask(self.repaired, vocabulary, shortest))

    def fields(self) -> dict[str, object]:
        fields: dict[str, object] = {"keys": self.keys}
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
        return bool(turn.keys) or MASK in mask(turn.heard, vocabulary, 1)

    masked: list[TurnRecord] = []
    for with_digits, grouped in groupby(turns, has_digits):
        group = list(grouped)
        whole = " ".join(turn.keys.replace("?", "0") or turn.heard for turn in group)
        is_run = with_digits and MASK in mask(whole, vocabulary)
        masked += [turn.without_digits(vocabulary) for turn in group] if is_run else group
    return masked


@dataclass(frozen=True)
class CallRecord:
    id: str
    sip_call_id: str
    caller: str
    dialled: str
    started: datetime
    seconds: float
    model_version: str
    turns: tuple[TurnRecord, ...]
    false_alarms: int
    # A transfer's result, or why the call ended without one.
    outcome: str
    target: str | None = None
    attempts: tuple[str, ...] = ()
    caller_name: str = ""

    def log_line(self) -> Fields:
        turns = [turn for turn in self.turns if not turn.taken_back]
        spoken = [turn for turn in turns if turn.ranking]
        fields: dict[str, object] = {"call": self.id, "dialled": self.dialled}
        if spoken:
            fields |= spoken[-1].fields()
            fields["heard"] = " / ".join(turn.nbest[0].text for turn in spoken if turn.nbest)
            fields["repaired"] = " / ".join(turn.repaired for turn in spoken)
        if turns and len(turns[-1].services) == 1:
            service = turns[-1].services[0]
            # After "yes", the confidence that matters is the one that led to the question.
            chances = [p for turn in spoken for label, p in turn.ranking if label == service]
            fields |= {"service": service, "confidence": round(max(chances), 3) if chances else None}
        fields |= {
            "keys": ",".join(turn.keys for turn in turns if turn.keys),
            "action": ",".join(turn.action for turn in turns[1:] or turns),
            "target": self.target,
            "outcome": self.outcome,
            "attempts": "; ".join(self.attempts),
            "false_alarms": self.false_alarms or None,
            "seconds": round(self.seconds, 1),
        }
        return Fields(fields)
