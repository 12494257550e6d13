"""Why a turn went as it did."""

from dataclasses import replace
from datetime import UTC, datetime

import pytest

from ivr.calllog.record import TurnRecord
from ivr.console.explanation import explain
from ivr.dialogue.cause import Cause
from ivr.dialogue.conversation import Conversation
from ivr.dialogue.line import Line
from ivr.dialogue.turns import Turn
from tests.ivr.scripted import VOCABULARY, conversation, said

OPEN = conversation()
SHUT = conversation("hours: {time_zone: UTC, open: {sun: 9:00-10:00}}")
SWITCHED_OFF = Conversation(Line(OPEN.line.setup, "", datetime.now(UTC), closed_now=True))
ASKED = OPEN.hear(said("about my card", freeze=0.6)).next


def explained(reply):
    return explain(TurnRecord.of(Turn(0, reply), VOCABULARY), OPEN.line.config)


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        (OPEN.silence(), "The caller said nothing."),
        (replace(OPEN, failures=2).silence(), "The caller said nothing. So they were sent to the operator."),
        (ASKED.hear(said("no")), "The caller said no"),
        (replace(ASKED, failures=2).hear(said("no")), "said no to what was offered. So they were sent"),
        (SHUT.press("1"), "outside opening hours"),
        (SWITCHED_OFF.press("1"), "closed with the switch"),
        (SHUT.operator().because(Cause.OVERFLOW), "outside opening hours"),
        (OPEN.without_recognition(), "could not be recognized"),
    ],
)
def test_the_reason_is_the_one_recorded_at_the_time(reply, reason):
    assert reason in explained(reply)


def test_every_cause_has_a_sentence_of_its_own():
    sentences = {explained(OPEN.operator().because(cause)) for cause in Cause}
    assert len(sentences - {""}) == len(Cause)
