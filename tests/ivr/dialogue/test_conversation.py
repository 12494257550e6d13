from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ivr.dialogue.conversation import FREE_REPLIES
from ivr.dialogue.moves import Move
from ivr.dialogue.requests import first_of_two
from ivr.dialogue.understanding import correction
from tests.ivr.scripted import BANK, SERVICES, URGENT, VOCABULARY, conversation, said

MUMBLE = said("um")
UNSERVED = said("I want to insure my boat", loans=0.05)
MAYBE_FREEZE = said("my card", freeze=0.6, loans=0.02)
FREEZE_OR_BALANCE = said("my card balance", freeze=0.5, balance=0.4)
HOURS = "hours: {time_zone: UTC, open: {mon-fri: 9:00-17:30}}\n"
NIGHT = "2027-03-01T23:00Z"


def after(*inputs, **setting):
    """A decision is speech, a string is keys, and None is silence."""
    reply = conversation(**setting).open()
    for given_input in inputs:
        assert not reply.ends
        if given_input is None:
            reply = reply.next.silence()
        else:
            reply = (reply.next.press if isinstance(given_input, str) else reply.next.hear)(given_input)
    return reply


def targets(reply):
    return [str(target) for target in reply.targets]


def test_a_sure_request_is_announced_and_has_the_operator_behind_it():
    reply = after(said("I lost my card", freeze=0.97))
    assert (reply.move, reply.prompts, targets(reply)) == (
        Move.TRANSFER,
        ("announce.freeze",),
        ["210", "100"],
    )


def test_each_try_is_asked_in_other_words_and_the_last_leads_to_the_operator():
    assert [after(*[MUMBLE] * tries).prompts[0] for tries in (1, 2)] == ["reprompt.1", "menu_instead"]
    keyless = conversation("numbers: {7: {services: branches}}", dialled="7")
    assert keyless.hear(MUMBLE).next.hear(MUMBLE).prompts == ("reprompt.2",)
    assert after(MUMBLE, None).prompts == ("no_input.2",)
    assert targets(after(MUMBLE, None, MUMBLE)) == ["100"]
    assert targets(after(None, extra="dialogue: {tries: 1}\n")) == ["100"]


def test_a_request_for_a_person_is_granted_at_any_point():
    assert targets(after(said("operator", person=True))) == ["100"]
    assert targets(after(MAYBE_FREEZE, said("a human please", person=True))) == ["100"]


@pytest.mark.parametrize(
    "answer",
    [
        *map(said, ["Yes.", "um, yeah, please", "That's right", "uh-huh", "Yet,", "yes that's all", "one"]),
        said("You know.", "Yeah", "Yes"),
        said("yes it went missing on Tuesday"),
        said("blocking a card"),
        said("it's not in my wallet", freeze=0.7),
        "1",
    ],
)
def test_a_confirmation_is_accepted(answer):
    assert after(MAYBE_FREEZE).prompts == ("confirm.freeze",)
    assert targets(after(MAYBE_FREEZE, answer))[0] == "210"


@pytest.mark.parametrize(
    "answer",
    [
        *map(said, ["No!", "nope", "not really", "yeah, no", "absolutely not", "that's not right", "Know."]),
        said("sorry, no"),
        said("no, not blocking a card", freeze=0.99),
        said("not blocking a card", freeze=0.99),
        said("it's not about blocking a card", freeze=0.99),
        "2",
    ],
)
def test_a_confirmation_is_refused(answer):
    reply = after(MAYBE_FREEZE, answer)
    assert (targets(reply), reply.next.refused) == (["100"], {"freeze"})


def test_an_answer_that_could_be_either_is_asked_for_again_with_the_keys():
    assert after(MAYBE_FREEZE, said("Meow", "No", "Yeah", "Yes")).prompts == (
        "confirm.freeze",
        "confirm_help",
    )


def test_a_name_inside_another_request_or_after_not_is_no_yes():
    assert targets(after(MAYBE_FREEZE, said("blocking a card loan", loans=0.97)))[0] == "206"
    assert after(FREEZE_OR_BALANCE, said("not blocking a card", freeze=0.99)).prompts == ("confirm.balance",)
    assert targets(after(FREEZE_OR_BALANCE, said("your balance, not blocking a card")))[0] == "205"


def test_no_with_a_new_request_goes_there():
    assert targets(after(MAYBE_FREEZE, said("no, my balance", balance=0.95)))[0] == "205"


def test_after_a_refusal_the_runner_up_is_asked_about_but_never_assumed():
    assert after(said("my card", freeze=0.85, loans=0.145), said("no")).prompts == ("confirm.loans",)


def test_a_refused_service_is_not_offered_again():
    objected = after(said("my card", freeze=0.95)).next.interject(said("no"))
    assert objected.prompts == ("refused",)
    assert objected.next.hear(said("my card", freeze=0.95)).move is Move.OPERATOR


@pytest.mark.parametrize(
    ("answer", "extension"),
    [
        (said("the first one"), "210"),
        (said("um, the second one please"), "205"),
        (said("the latter"), "205"),
        (said("your balance"), "205"),
        (said("how much I have", balance=0.6), "205"),
        (said("no, a loan", loans=0.95), "206"),
        (said("I don't know"), "100"),
        ("1", "210"),
        ("2", "205"),
    ],
)
def test_two_close_services_are_offered_as_a_choice(answer, extension):
    assert after(FREEZE_OR_BALANCE).prompts == ("either.freeze", "or.balance")
    assert targets(after(FREEZE_OR_BALANCE, answer))[0] == extension


@pytest.mark.parametrize(
    ("answer", "extension"),
    [
        (said("the second one"), "205"),
        (said("the third"), "206"),
        (said("the last one"), "206"),
        ("3", "206"),
    ],
)
def test_a_vague_request_gets_a_choice_of_three(answer, extension):
    vague = said("money", freeze=0.2, balance=0.15, loans=0.1)
    assert after(vague).prompts == ("either.freeze", "or.balance", "or.loans")
    assert after(vague, None).prompts[-1] == "choice_of_three_help"
    assert targets(after(vague, answer))[0] == extension


@pytest.mark.parametrize(
    "deeds",
    [
        [replace(UNSERVED, unserved_topic="boat insurance")],
        [UNSERVED, UNSERVED],
        [UNSERVED, said("it's a narrowboat that needs cover", loans=0.5)],
        [said("boats"), said("Boats.")],
        [said("finance for my boat", loans=0.6), said("no")],
        [said("finance for my boat", loans=0.6), UNSERVED],
        [FREEZE_OR_BALANCE, said("neither")],
    ],
)
def test_a_caller_whom_no_service_fits_gets_a_person_after_one_question_at_most(deeds):
    assert targets(after(*deeds)) == ["100"]


def test_a_caller_who_was_misheard_at_first_still_reaches_their_service():
    assert targets(after(UNSERVED, said("my balance please", balance=0.97)))[0] == "205"
    assert after(UNSERVED, said("money in my account", balance=0.5, loans=0.4)).move is Move.CHOOSE
    assert after(said("Thence"), said("money in my account", balance=0.5)).move is Move.CONFIRM


@pytest.mark.parametrize("plea", ["Help!", "what are my options?", "um, what can I say"])
def test_help_lists_what_the_dialled_number_offers(plea):
    reply = after(said(plea))
    assert "blocking a card; your balance; loans; branches." in reply.next.line.phrasebook.text(reply.prompts)
    assert (reply.move, reply.next.failures) == (Move.HELP, 0)
    cards = after(said(plea), extra="numbers: {7: {services: freeze}}\n", dialled="7")
    assert "like blocking a card." in cards.next.line.phrasebook.text(cards.prompts)
    assert after(MAYBE_FREEZE, said(plea)).prompts == ("confirm.freeze", "confirm_help")
    assert after(said(plea, loans=0.99)).move is Move.TRANSFER


@pytest.mark.parametrize(
    ("text", "whole", "services"),
    [
        ("I want my balance and a loan", {"loans": 0.99}, ("balance", "loans")),
        ("a loan, and also my balance", {"balance": 0.99}, ("loans", "balance")),
        ("my balance and a loan", {"balance": 0.5, "loans": 0.4}, ("balance", "loans")),
        ("my balance and a loan", {"balance": 0.99}, ("balance", "loans")),
        ("my balance was low and they said get a loan", {"loans": 0.99}, ("loans", "")),
        ("I want a loan and a good one", {"loans": 0.99}, ("loans", "")),
    ],
)
def test_of_two_requests_the_first_is_served_and_the_second_passed_on(text, whole, services):
    def route(part):
        return said(part, balance=0.99 * ("balance" in part), loans=0.99 * ("loan" in part))

    reply = after(first_of_two(said(text, **whole), route, VOCABULARY))
    assert (*reply.services, reply.also) == services


def test_neither_refuses_both():
    assert after(FREEZE_OR_BALANCE, said("neither")).next.refused == {"freeze", "balance"}


def test_what_was_said_earlier_still_counts():
    second = said("borrowing", loans=0.8)
    assert after(second).move is Move.CONFIRM
    assert after(said("for my shop", loans=0.35), second).move is Move.TRANSFER


@pytest.mark.parametrize(
    "request_", [said("could you repeat that please"), said("Sorry, what?"), said("Hello?"), "*"]
)
def test_a_question_is_repeated_at_no_cost(request_):
    reply = after(MAYBE_FREEZE, request_)
    assert (reply.prompts, reply.next.failures) == (("confirm.freeze",), 0)


def test_hello_is_greeted_but_not_for_ever():
    hellos = [said("Hello?")] * FREE_REPLIES
    assert (after(*hellos).prompts, after(*hellos).next.failures) == (("hello",), 0)
    assert after(*hellos * 2).move is Move.OPERATOR


def test_one_and_two_are_answers_only_after_a_question():
    assert targets(after("1"))[0] == "205"
    assert after("2").prompts == ("wrong_key", "greeting")
    assert targets(after(MAYBE_FREEZE, "30"))[0] == "206"
    assert targets(after(MAYBE_FREEZE, "0")) == ["100"]


def test_without_recognition_there_is_a_menu_or_the_operator():
    menu = conversation().open(can_recognize=False)
    assert menu.prompts == (
        "menu",
        "menu_item.balance",
        "menu_item.freeze",
        "menu_item.loans",
        "menu_operator",
    )
    assert menu.next.silence().prompts == menu.prompts
    keyless = "operator: 100\nservices: {a: {extension: 1, examples: a}}\n"
    assert conversation(bank=keyless).open(can_recognize=False).move is Move.OPERATOR


def test_an_urgent_phrase_in_any_hypothesis_wins_at_any_hour():
    leak = said("I smell a glass leak", "I smell a Gas leak!", balance=0.99)
    assert targets(after(leak, extra=URGENT)) == ["999", "100"]
    assert targets(after(leak, extra=URGENT + HOURS, at=NIGHT)) == ["999"]
    assert after(said("my vegas leaks"), extra=URGENT).move is Move.REPROMPT


def test_a_message_is_followed_by_an_offer_of_more_help():
    where = said("where are you", branches=0.99)
    assert after(where).prompts == ("message.branches", "anything_else")
    for farewell in (said("no thanks"), said("that's all, bye"), None, "2"):
        assert (after(where, farewell).move, after(where, farewell).targets) == (Move.GOODBYE, ())
    assert after(where, said("yes")).prompts == ("go_on",)
    assert targets(after(where, said("yes, my balance", balance=0.99)))[0] == "205"


def test_a_closed_line_says_so_and_uses_the_after_hours_target():
    staffed = BANK[: BANK.index("  branches")]
    assert after(bank=staffed, extra=HOURS, at=NIGHT).prompts == ("closed", "goodbye")
    assert targets(after(bank=staffed, extra=HOURS.replace("}}", "}, after_hours: 300}"), at=NIGHT)) == [
        "300"
    ]
    urgent = {"bank": staffed, "extra": HOURS + URGENT, "at": NIGHT}
    assert after(**urgent).prompts == ("closed", "closed_but_urgent")
    assert after(said("my balance", balance=0.99), **urgent).prompts == ("goodbye",)


def test_a_service_keeps_its_own_hours():
    bank = BANK.replace("key: 3}", "hours: {open: 0:00-24:00}}").replace(
        "key: 30}", "hours: {open: 9:00-11:00, after_hours: 306}}"
    )
    night = {"bank": bank, "extra": HOURS, "at": NIGHT}
    assert targets(after(said("lost", freeze=0.99), **night)) == ["210"]
    assert after(said("balance", balance=0.99), **night).prompts == ("closed", "goodbye")
    assert after(said("where", branches=0.99), **night).move is Move.MESSAGE
    at_noon = after(said("a loan", loans=0.99), bank=bank, extra=HOURS)
    assert (at_noon.prompts[0], targets(at_noon)) == ("service_closed.loans", ["306", "100"])


def test_a_dialled_number_has_its_own_greeting_operator_hours_and_services():
    number = "{greeting: Cards here., operator: 150, services: freeze, hours: {open: 0:00-24:00}}"
    cards = {"extra": f"{HOURS}numbers: {{+44 20 7946: {number}}}\n", "dialled": "44207946", "at": NIGHT}
    greeting = after(**cards)
    assert greeting.next.line.phrasebook.text(greeting.prompts) == "Cards here."
    assert targets(after(said("lost", freeze=0.99), **cards)) == ["210", "150"]
    assert after(said("balance", balance=0.99), **cards).move is Move.REPROMPT
    assert after("1", **cards).prompts[0] == "wrong_key"


@pytest.mark.parametrize(
    ("text", "pauses", "corrected"),
    [
        ("I lost my card. No, found it, I want my balance", (), True),
        ("I lost my card no found it I want my balance", (4,), True),
        ("my card I mean my balance", (), True),
        ("my card says there is no balance", (), False),
        ("I lost my card. No idea where", (), False),
    ],
)
def test_a_correction_replaces_what_came_before(text, pauses, corrected):
    def route(rest):
        return said(rest, balance=0.99 * ("balance" in rest))

    decision = correction(said(text, freeze=0.5), pauses, route, VOCABULARY)
    assert (decision and (decision.service, decision.heard)) == (("balance", text) if corrected else None)


DEEDS = st.one_of(
    st.none(),
    st.sampled_from(["0", "1", "2", "7", "30", "*"]),
    st.builds(
        lambda text, services, p: said(text, **{services[0]: p, services[1]: (1 - p) * 0.9}),
        st.sampled_from(
            ["yes", "no", "hello", "pardon", "the first one", "no my thing", "my thing", "help", "third", ""]
        ),
        st.permutations(SERVICES[:3]),
        st.sampled_from([0.1, 0.5, 0.8, 0.97]),
    ),
)


@given(st.lists(DEEDS, min_size=12, max_size=12))
def test_every_conversation_soon_reaches_a_person_with_prompts_that_exist(deeds):
    reply = conversation().open()
    for length in range(1, len(deeds) + 1):
        refused, reply = reply.next.refused, after(*deeds[:length])
        assert set(reply.prompts) <= set(reply.next.line.phrasebook.texts)
        assert isinstance(deeds[length - 1], str) or not refused & set(reply.services)
        if reply.ends:
            break
    assert targets(reply)[-1] == "100"
