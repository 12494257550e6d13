import pytest
from hypothesis import given
from hypothesis import strategies as st

from ivr.calllog.masking import mask
from ivr.calllog.record import CallRecord, TurnRecord
from ivr.dialogue.turns import Turn
from ivr.dialogue.understanding import Heard
from ivr.logs import Fields
from tests.ivr.scripted import VOCABULARY, conversation, said


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("my PIN is 1234.", "my PIN is ###."),
        ("it's 4111 1111-1111, 11 thanks", "it's ### thanks"),
        ("Four, five, six", "###"),
        ("code 1 two 3 please", "code ### please"),
        ("double oh seven", "###"),
        ("nineteen eighty-four", "###"),
        ("three hundred and ten pounds", "### pounds"),
        ("one to three for", "### for"),
        ("sort12ab345", "sort12ab###"),
        ("١٢٣", "###"),
        *((text, text) for text in ["twenty three pounds", "the first one", "one or two"]),
    ],
)
def test_runs_of_three_digits_are_masked(text, masked):
    assert mask(text, VOCABULARY) == masked


@given(
    st.lists(st.sampled_from(["7", "seven", "Oh", "42", "twelve"]), min_size=3),
    st.sampled_from([" ", "-", ", "]),
)
def test_nothing_is_left_of_any_run(digits, separator):
    assert mask(f"it is {separator.join(digits)} I think", VOCABULARY) == "it is ### I think"


@given(st.text())
def test_no_text_can_break_the_log_line(text):
    assert str(Fields({"heard": text})).isprintable()


def test_a_call_is_one_masked_line():
    greeting = conversation().open()
    request = said("Block card 4111.", "Block card four one one", freeze=0.6)
    question = greeting.next.hear(request)
    turns = [
        Turn(0, greeting),
        Turn(4, question, Heard(request), reply_seconds=1.0, recognition_seconds=0.08),
        Turn(7, question.next.press("1"), keys="1"),
    ]
    records = tuple(TurnRecord.of(turn, VOCABULARY) for turn in turns)
    record = CallRecord("c1", "x", "555", "200", 0.0, 9.0, "v", records, 0, "referred", "210")
    assert str(record.log_line()) == (
        'call=c1 dialled=200 keys=1 heard="Block card ###." repaired="block card ###." service=freeze '
        "confidence=0.6 recognition_ms=80 reply_ms=1000 action=confirm,transfer target=210 "
        "outcome=referred seconds=9.0"
    )
    assert [hypothesis.text for hypothesis in records[1].nbest] == ["Block card ###.", "Block card ###"]


def test_keys_that_choose_nothing_are_not_kept():
    waiting = conversation("dialogue: {tries: 2}\n").open().next
    first = waiting.press("7")
    turns = [Turn(1, first, keys="7"), Turn(2, first.next.press("38"), keys="38")]
    assert [TurnRecord.of(turn, VOCABULARY).keyed for turn in turns] == ["?", "??"]
