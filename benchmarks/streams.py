"""A line that takes a stream of calls on virtual time: the real dialogue, call log, measurements and retraining."""

import time
from datetime import UTC, datetime
from typing import NamedTuple

from engine.decision import OUT_OF_SCOPE
from engine.files import replacing
from engine.progress import silent
from ivr.calllog import model_registry, writing
from ivr.calllog.database import SYSTEM, Database
from ivr.calllog.record import CallRecord, CallResult, TurnRecord
from ivr.dialogue.cause import Cause
from ivr.dialogue.line import Line
from ivr.dialogue.moves import Asked
from ivr.dialogue.spot_checks import SpotChecks
from ivr.dialogue.text_call import TextCall
from ivr.dialogue.turns import Turn
from ivr.dialogue.understanding import Heard
from ivr.learning import schedule
from ivr.learning.measurement import Measurements, measure
from ivr.learning.retraining import retrain

WRONG_ANSWERS = 0.02
CALL_SECONDS = 30
MEASURED_EVERY = 10  # calls
MONDAY_NOON = datetime(2024, 1, 8, 12, tzinfo=UTC)
ORDINALS = ("the first one", "the second one", "the third one")


class CallOutcome(NamedTuple):
    served: bool  # some service is right for this caller
    straight: bool
    sure: bool  # straight, or asked only as a spot check
    right: bool  # the first service that they were sent to or asked about


class Stream:
    def __init__(self, setup, rng, learns=True):
        self.setup, self.learns = setup, learns
        self.outcomes, self.displayed = [], {}  # the latter by the number of calls so far
        self.training_seconds, self.gone_live = [], 0
        self.database = Database(setup.config.call_log)
        self.database.migrate()
        self.router = setup.router(silent)
        self.measured = Measurements(spot_check_share=Measurements().spot_check_share * learns)
        self._rng = rng
        self._now, self._trained = time.time() - 86_400, 0.0

    @property
    def trainings(self):
        return len(self.training_seconds)

    def take(self, callers):
        """Each is a label and what they say: text or a recording. Asked again, they say the same."""
        for label, said in callers:
            record = self._call(label, said)
            with self.database.writing() as connection:
                writing.store(connection, [record])
            self._now += CALL_SECONDS
            if self.learns and len(self.outcomes) % MEASURED_EVERY == 0:
                self._learn()
        return self.outcomes

    def _call(self, label, said):
        measured, rng = self.measured, self._rng
        checks = SpotChecks(measured.spot_check_share, measured.suspected, rng.random())
        line = Line(self.setup, "", MONDAY_NOON, spot_checks=checks)
        self.router = self.router.with_threshold(self.measured.threshold)
        call = TextCall(line, self.router.route)
        turns = [Turn(0, call.reply)]
        while not call.reply.ends and call.reply.next.asked is not Asked.ANYTHING_ELSE:
            decision = call.say(self._answer(label, call.reply.services) if call.reply.services else said)
            turns.append(Turn(5.0 * len(turns), call.reply, Heard(decision)))
        name, first, targets = rng.randbytes(6).hex(), turns[1].reply, call.reply.targets
        records = tuple(TurnRecord.of(turn, self.setup.vocabulary) for turn in turns)
        ending = ("referred", str(targets[0])) if targets else ("caller hung up", "")
        record = CallRecord(name, "", name, "", self._now, 9.0, self.router.version, records, 0, *ending)
        straight = record.result is CallResult.DIRECT
        sure = straight or first.cause is Cause.SPOT_CHECK
        self.outcomes.append(
            CallOutcome(label != OUT_OF_SCOPE, straight, sure, first.services[:1] == (label,))
        )
        return record

    def _answer(self, label, options):
        answers = ["yes", "no"] if len(options) == 1 else [*ORDINALS[: len(options)], "neither"]
        true = answers.pop(options.index(label) if label in options else -1)
        return self._rng.choice(answers) if self._rng.random() < WRONG_ANSWERS else true

    def _learn(self):
        with self.database.reading() as connection:
            self.measured = measure(connection, self.setup.config.max_misroute_rate)
            is_due = schedule.is_due(connection, self._trained, self._trained, self._now)
        self.displayed[len(self.outcomes)] = self.measured
        if is_due:
            self._trained, began = self._now, time.process_time()
            number = retrain(self.setup, self.database, SYSTEM)
            self.training_seconds.append(time.process_time() - began)
            self._follow(number)

    def _follow(self, number):
        with self.database.reading() as connection:
            if number and model_registry.lineage(connection)[-1] == number:
                live = self.setup.with_learned(model_registry.learned(connection, number))
                with replacing(live.model_path) as file:
                    file.write(model_registry.content(connection, number))
                self.router, self.gone_live = live.router(silent), self.gone_live + 1


def misrouted(outcomes):
    """Of the callers who were sent straight through."""
    return _share([not outcome.right for outcome in outcomes if outcome.straight])


def served_straight(outcomes):
    return _share([outcome.straight and outcome.right for outcome in outcomes if outcome.served])


def _share(flags):
    return sum(flags) / max(len(flags), 1)
