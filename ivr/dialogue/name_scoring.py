"""Lets `evaluate` score people: a request for one becomes a decision between names."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from engine.decision import Candidate, Decision, Thresholds
from ivr.config.setup import Setup
from ivr.dialogue.asking_by_name import AskingByName
from ivr.dialogue.line import open_line
from ivr.dialogue.moves import Asked, Move
from ivr.dialogue.text_call import TextCall

if TYPE_CHECKING:
    from engine.router import Router

_ASKS_UNLESS_CERTAIN, _ASKS_AGAIN = Thresholds(1.0, 0.0), Thresholds(1.0, 1.0)


class RouteWithPeople:
    """Matching gives no probability. A sure name counts as 1, and those on offer share it with "none of them"."""

    def __init__(self, setup: Setup, router: "Router") -> None:
        self._line, self._router = open_line(setup, ""), router

    def __call__(self, said: Any) -> Decision:
        decision = self._router.route(said)

        def route(words: Any, **options: Any) -> Decision:
            return decision if words is said else self._router.route(words, **options)

        call = TextCall(self._line, route, lambda _: None, self._router.speech_models)
        call.say(said)
        reply, state = call.reply, call.reply.next
        if not (reply.by_name and isinstance(state, AskingByName) and state.people):
            return decision
        chance = 1.0 if reply.move is Move.PERSON else 1 / (len(state.people) + 1)
        return replace(
            decision,
            ranking=tuple(Candidate(person.name, chance) for person in state.people),
            thresholds=_ASKS_AGAIN if state.asked is Asked.NAME else _ASKS_UNLESS_CERTAIN,
            asks_for_person=False,
        )
