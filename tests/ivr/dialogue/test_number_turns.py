"""The timing of numbers and lookups, on virtual time."""

import pytest

from ivr.config.lookups import Advice
from ivr.config.targets import Target
from tests.ivr.dialogue.switchboard import by_keyword, called
from tests.ivr.dialogue.test_turns import Call


def call_after(*turns, **options):
    return Call(opening=called(*turns, **options).reply).wait(2.5)


def keyed(call, keys, gap=0.3):
    for key in keys:
        call.manager.key(key, call.wait(gap).now)
    return call


def moves(call):
    return [turn.reply.move for turn in call.manager.turns[1:]]


def test_a_pause_between_groups_is_waited_out():
    call = call_after("my balance")
    assert call.manager.expects.digits == 8
    call.say(by_keyword("1234")).wait(2.5)
    assert moves(call) == []
    call.say(by_keyword("1234 5678")).wait(1.0)
    assert moves(call) == ["read_back"]


@pytest.mark.parametrize(
    ("keys", "gap"), [("12345678#", 0.3), ("12345678", 0.3), ("12345678#", 4), ("99*12345678#", 0.3)]
)
def test_keys_end_at_hash_or_after_a_pause(keys, gap):
    assert keyed(call_after("my balance"), keys, gap).wait(5).manager.reply.fields == {"account": "12345678"}


def test_a_keyed_number_that_is_too_long_is_not_cut_short():
    assert moves(keyed(call_after("my balance"), "123456780").wait(2.5)) == ["reprompt"]


def test_an_extension_is_dialled_at_its_last_key_and_a_part_of_one_is_not():
    assert moves(keyed(call_after(), "4123")) == ["person"]
    assert moves(keyed(call_after(), "412").wait(3.1)) == ["reprompt"]


def test_a_lookup_waits_for_the_prompt_and_adds_no_turn():
    call = call_after(caller="07700900999").say(by_keyword("my card")).wait(1)
    assert (moves(call), call.performed) == (["transfer"], [])
    (query,) = call.wait(2).performed
    assert (query.caller, query.service, call.ending) == ("07700900999", "freeze", None)
    call.manager.work_done(Advice(target=Target(to="250")), call.now)
    assert (moves(call), call.ending.targets[0].to) == (["transfer"], "250")
    assert call.manager.reply.prompts == ("announce.freeze",)


def test_no_stops_the_transfer_to_a_person():
    call = Call(opening=called().reply).wait(2.5)
    call.say(by_keyword("4123")).wait(2.2)
    assert moves(call) == ["person"]
    call.say(by_keyword("4123 no"), 0.4, interjection=by_keyword("no")).wait(1.5)
    assert (moves(call), call.ending) == (["person", "reprompt"], None)
