"""Answers to the question for a number, through the real recognizers."""

from datetime import UTC, datetime

import numpy as np
import pytest

from engine.model_store import ModelStore
from engine.settings import Settings
from engine.speech.models import SpeechModels
from ivr.dialogue.line import Line
from ivr.dialogue.text_call import TextCall
from tests.ivr.dialogue.switchboard import by_keyword, switchboard


@pytest.fixture(scope="module")
def answered(speak):
    models = SpeechModels(Settings(), ModelStore())

    def route(said, quick=False):
        if isinstance(said, np.ndarray):
            said = "|".join(text for text, _ in models.second_pass(models.segments(said)))
        return by_keyword(said)

    def answer(text):
        call = TextCall(Line(switchboard(), "", datetime.now(UTC)), route, speech_models=models)
        call.press("1")
        call.say(np.pad(speak(text), 2400))
        return call.reply

    return answer


@pytest.mark.parametrize(
    ("text", "digits"),
    [
        ("Double four, oh, seven, one, nine, two, six.", "44071926"),
        ("Forty-one, twenty-three, sixteen, ninety-five.", "41231695"),
        ("Yes, my account number is three, eight, two, five, nine, one, six, four.", "38259164"),
        ("Three, eight, two, five, sorry, six, nine, one, six, four.", "38269164"),
        ("It's five, five, five, five, zero, zero, zero, one, thank you.", "55550001"),
    ],
)
def test_the_number_is_read_back(answered, text, digits):
    reply = answered(text)
    assert (reply.move, reply.next.number) == ("read_back", digits)


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("I don't have it.", "transfer"),
        ("Operator.", "operator"),
        ("Hold on, one moment.", "repeat"),
        ("Nine, two, six, four.", "reprompt"),
        ("Why do you want to know that for a simple question?", "reprompt"),
    ],
)
def test_other_speech_is_not_made_into_a_number(answered, text, move):
    assert answered(text).move == move
