import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ivr.calllog.record import CallRecord, TurnRecord, masked_together
from ivr.config.lookups import Advice
from ivr.config.targets import Target
from ivr.dialogue.turns import Turn
from ivr.dialogue.understanding import Heard
from tests.ivr.dialogue.switchboard import by_keyword, called, outcome
from tests.ivr.scripted import VOCABULARY, said

ACCOUNT = {"account": "12345678"}


@pytest.mark.parametrize(
    "turns",
    [
        ["my balance", "1234 5678", "yes"],
        ["my balance", "My account number is twelve thirty-four, fifty-six seventy-eight", "1#"],
        ["1#", "12345678#"],
        ["The balance of account 1234 5678, please", "That's right"],
        ["It's about 12345678", "my balance", "yes"],
        ["my balance", "1234 5679", "no", "1234 5678", "yes"],
        ["my balance", "1234 5679", "No, it's 1234 5678", "yes"],
        ["my balance", "1234 5679", "no, 5678", "yes"],
        ["my balance", "1234 5679", "12345678#"],
        ["my balance", "1234", "5678", "yes"],
        ["my balance", "1234567#", "12345678#"],
        ["my balance", "Hang on, one moment", "12*#", "pardon?", "1234 5678", "1234 5678"],
        ["my balance", "1234 567|1234 5678", None, "yes"],
    ],
)
def test_the_agent_gets_the_number(turns):
    call = called(*turns)
    assert (outcome(call), call.reply.services, call.reply.fields) == ("transfer 205", ("balance",), ACCOUNT)


def test_a_yes_to_the_service_counts_once_although_a_number_follows():
    asked = called().reply.next.hear(said("my money", balance=0.6)).next.hear(said("yes"))
    assert (asked.move, asked.confirmed, asked.next.press("12345678").confirmed) == ("collect", "balance", "")


def test_it_is_asked_for_and_read_back():
    assert called("my balance").says == "What is your account number?"
    assert called("my balance", "1234 5678").says == "I heard 1, 2, 3, 4, 5, 6, 7, 8, Is that right?"


@pytest.mark.parametrize(
    "turns",
    [
        ["I don't have it"],
        ["Sorry, I haven't got my card with me"],
        ["no"],
        [None, None],
        ["123", "banana"],
        ["123456789#", "1#"],
        ["1234 5678", "no", "1234 5678", "no"],
        ["1234 5678", None, None],
    ],
)
def test_without_it_the_transfer_goes_on(turns):
    call = called("my balance", *turns)
    assert (outcome(call), call.reply.fields) == ("transfer 205", {})
    assert call.says.startswith("We can go on without it. Connecting you")


def test_the_caller_can_still_leave():
    assert outcome(called("my balance", "operator")) == outcome(called("my balance", "0#")) == "operator 100"
    assert outcome(called("my balance", "No, I lost my card")) == "transfer 210"
    assert outcome(called("my balance", "I have chest pain")) == "urgent 999"
    assert called("my balance").reply.next.without_recognition().targets[0].to == "205"


def test_several_fields_are_asked_in_turn_and_a_short_number_is_waited_for():
    call = called("a loan", "12345678#", "1234", "yes")
    assert call.reply.fields == ACCOUNT | {"case": "1234"}
    assert call.replies[2].prompts == ("ask.case",)
    waits = [called("a loan", "12345678#", digits).reply.wait for digits in ("123", "1234", "123456")]
    assert waits == [3, 2, 1]


def record_of(*turns):
    replies = called(*turns).replies
    heard = [
        None if turn is None or turn.endswith("#") else Heard(by_keyword(turn)) for turn in (None, *turns)
    ]
    keys = [turn[:-1] if turn and turn.endswith("#") else "" for turn in (None, *turns)]
    records = [TurnRecord.of(Turn(0, *parts), VOCABULARY) for parts in zip(replies, heard, keys, strict=True)]
    target = "".join(map(str, replies[-1].targets[:1]))
    return CallRecord(
        "", "", "", "", 0, 0, "", tuple(masked_together(records, VOCABULARY)), 0, "referred", target
    )


def test_the_log_counts_these_calls_rightly_and_gives_nothing_to_learn_from_names_or_numbers():
    collected, person = record_of("my balance", "1234 5678", "yes"), record_of("Ada Okafor")
    assert (collected.result, collected.service, collected.request.heard) == (
        "direct",
        "balance",
        "my balance",
    )
    assert [bool(turn.nbest or turn.ranking) for turn in collected.turns] == [False, True, False, False]
    assert (person.result, person.service, person.request) == ("direct", "", None)
    assert 'heard="Ada Okafor"' in str(person.log_line())
    assert record_of("my balance").result == "abandoned"
    assert record_of("John Smith", "housing").result == "assisted"


TURNS = [
    *(
        "my balance",
        "balance of 9797 9797",
        "a loan",
        "ninety seven",
        "9797 9797",
        "no, 9797 9798",
        "97979797#",
    ),
    *(
        "9797#",
        "yes",
        "no",
        "1#",
        "2#",
        "*#",
        None,
        "mumble",
        "hold on",
        "menu",
        "help",
        "hello",
        "the branch",
    ),
    *("John Smith", "Mei Wong", "Jenny Banks", "Mr Nobody", "parks", "4123|4133", "I don't know"),
]


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(st.sampled_from(TURNS), min_size=1, max_size=6))
def test_any_call_comes_to_an_end_and_stores_no_number(turns):
    turns = [*turns, *[turns[-1]] * 12]
    for length in range(1, len(turns) + 1):
        if (reply := called(*turns[:length]).reply).ends:
            break
    else:
        assert reply.move == "message"  # which anyone may hear as often as they like
    record = record_of(*turns[:length])
    assert not re.search(r"9\D{0,2}7\D{0,2}9", f"{record.turns} {record.log_line()}")


@pytest.mark.parametrize("caller", ["+447700900123", "07700900123", "00447700900123"])
def test_a_file_puts_its_target_first_and_adds_its_note(caller):
    reply = called("my balance", "I don't have it", caller=caller).reply
    assert ([target.to for target in reply.targets], reply.note) == (
        ["250", "205", "100"],
        "Priority customer",
    )
    assert outcome(called("operator", caller=caller)) == "operator 250"


def test_a_row_may_be_for_one_service_and_the_first_lookup_to_choose_wins():
    reply = called("my card", caller="07700900123").reply
    assert (reply.targets[0].to, reply.note) == ("210", "Has two cards")
    assert outcome(called("1#", "00112233#")) == "transfer 4102"
    reply = called("1#", "00112233#", caller="07700900123").reply
    assert (reply.targets[0].to, reply.note) == ("250", "Priority customer; Business account")


def test_a_chosen_service_is_announced_and_asks_for_nothing():
    call = called("1#", "12345678#", caller="07700900124")
    assert (outcome(call), call.reply.fields, call.reply.note) == ("transfer 206", ACCOUNT, "In arrears")
    assert call.says.endswith("Connecting you for loans.")


def test_a_chosen_message_does_not_keep_the_caller_from_a_person():
    assert outcome(called("my card", caller="07700900125")) == "message"
    assert outcome(called("my card", "my card", caller="07700900125")) == "transfer 210"


def test_other_callers_failures_urgent_calls_and_people_are_left_alone():
    assert outcome(called("my card", caller="07700900999")) == "transfer 210"
    assert outcome(called("my card", caller="07700900123", perform=lambda _: None)) == "transfer 210"
    meddling = {"caller": "1", "perform": lambda _: Advice("loans", Target(to="250"))}
    assert outcome(called("gas leak", **meddling)) == "urgent 999"
    assert outcome(called("Ada Okafor", **meddling)) == "person 4101"
