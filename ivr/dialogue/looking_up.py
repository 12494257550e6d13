"""Asks the lookups, once in a call, between the prompt of a transfer and the transfer itself.

Only a transfer to a service or to the operator is looked up: an urgent phrase, a named person and a closed office
are not theirs to change. A target that they choose is tried first, and the call's own targets after it.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial

from ivr.config.lookups import CALLER, SERVICE, Advice, Lookup
from ivr.config.setup import Setup
from ivr.dialogue.cause import Cause
from ivr.dialogue.conversation import Conversation, Reply, Work
from ivr.dialogue.line import Destination
from ivr.dialogue.moves import Move


@dataclass(frozen=True)
class LookupQuery:
    call_id: str
    caller: str
    dialled: str
    service: str  # empty on the way to the operator
    fields: Mapping[str, str] = field(repr=False)

    def value_for(self, lookup: Lookup) -> str:
        """A lookup is passed over when the call has none."""
        return {CALLER: self.caller, SERVICE: self.service, **self.fields}.get(lookup.by, "")


def combined(answers: Iterable[Advice | None]) -> Advice:
    """The first answer that chooses anything wins. All notes are kept."""
    given = [advice for advice in answers if advice]
    chosen = next((advice for advice in given if advice.service or advice.target), Advice())
    return chosen._replace(note="; ".join(dict.fromkeys(advice.note for advice in given if advice.note)))


def from_file(setup: Setup, position: int, query: LookupQuery) -> Advice | None:
    value = query.value_for(setup.config.lookups[position])
    return setup.lookup_tables[position].find(value, query.service) if value else None


def from_files(setup: Setup, query: LookupQuery, standing_in: Advice | None = None) -> Advice:
    """Without the network: each URL that would be asked answers with `standing_in`."""
    return combined(
        from_file(setup, position, query) if lookup.file else standing_in
        for position, lookup in enumerate(setup.config.lookups)
        if query.value_for(lookup)
    )


@dataclass(frozen=True)
class LookingUp(Conversation):
    looked_up: bool = False
    note: str = field(default="", repr=False)

    def with_work(self, reply: Reply) -> Reply:
        line = self.line
        if self.looked_up or not reply.targets or reply.move not in (Move.TRANSFER, Move.OPERATOR):
            return reply
        query = LookupQuery(
            line.call_id, line.caller, line.dialled, next(iter(reply.services), ""), reply.fields
        )
        if not any(map(query.value_for, line.config.lookups)):
            return reply
        return replace(reply, work=Work(query, partial(self._follow, reply)))

    def _follow(self, reply: Reply, advice: Advice | None) -> Reply:
        service, target, note = advice or Advice()
        done = replace(self, looked_up=True, note=note)
        reply = replace(reply, prompts=(), next=done, note=note)
        if service and (service,) != reply.services:
            # Not this class's `_serve`, which might ask for the new service's fields.
            other = Conversation._serve(done, service, 1.0)
            reply = replace(other, confidence=None, also=reply.also).because(Cause.LOOKUP)
        if target and reply.move in (Move.TRANSFER, Move.OPERATOR):
            reply = replace(reply, targets=tuple(dict.fromkeys((target, *reply.targets))), cause=Cause.LOOKUP)
        return reply

    def _end(self, move: Move, destination: Destination, options: tuple[str, ...] = ()) -> Reply:
        return replace(super()._end(move, destination, options), note=self.note)
