import pytest

from tests.ivr.dialogue.switchboard import called, outcome

CLOSED = "hours: {time_zone: UTC, open: 9:00-10:00, message: Please leave a message., after_hours: 300}\n"


@pytest.mark.parametrize(
    ("text", "extension"),
    [
        ("Can I speak to Ada Okafor, please?", 4101),
        ("ada okafor", 4101),
        ("Hello, um, Ada Okafor please", 4101),
        ("Is Ada Okafor there?", 4101),
        ("I'd like Ada Okafor, please", 4101),
        ("I'm returning a call from Doctor Raman", 4103),
        ("Priya Raman", 4103),
        ("Could I talk to John Smith in housing?", 4105),
        ("Jon Smith from planning", 4104),
        ("Mei Wong in council tax, please", 4114),
        ("Put me through to Robert Lindqvist about my loan", 4102),
        ("This is Tom Reed, I need to speak to Ada Okafor", 4101),
        ("Shivawn Doherty", 4106),
        ("Siobhan Keane", 4106),
        ("Shiv Doherty", 4106),
        ("Penny Banks", 4107),
    ],
)
def test_a_sure_name_goes_straight_through_with_the_operator_behind_it(text, extension):
    call = called(text)
    assert (call.reply.move, *map(str, call.reply.targets)) == ("person", str(extension), "100")
    assert call.reply.by_name and not call.reply.services


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Bob Lindqvist", "Robert Lindqvist in Loans"),
        ("Can I speak to Priya?", "Dr Priya Raman"),
        ("Mrs Okafor", "Ada Okafor in Planning"),
        ("Robert Lindquist", "Robert Lindqvist in Loans"),
        ("Okafor", "Ada Okafor in Planning"),
        ("aid a rock a four|Ada Okafor", "Ada Okafor in Planning"),
        ("Ada Okafer in housing", "Ada Okafor in Planning"),
        ("Jenny Banks", "Penny Banks"),
    ],
)
def test_any_other_is_confirmed(text, name):
    assert called(text).says == f"Would you like {name}?"
    for answer in ("yes", "1#", "Yes, that's her"):
        assert called(text, answer).reply.move == "person"


@pytest.mark.parametrize(
    "text",
    [
        "Can I speak to Margaret Okafor?",
        "Mr Featherstone",
        "Is Ada Whitfield there?",
        "can i talk to peter quill",
    ],
)
def test_an_unlisted_name_gets_nobody_else_and_then_the_operator(text):
    assert outcome(called(text)) == "not_listed"
    assert outcome(called(text, text)) == "operator 100"
    assert outcome(called(text, "It's Ada Okafor")) == "person 4101"
    assert outcome(called(text, "I lost my card")) == "transfer 210"


@pytest.mark.parametrize(
    "introduction",
    [
        "This is Ada Okafor",
        "Hi, my name is Ada Okafor",
        "Ada Okafor here",
        "Hello, it's Mrs Okafor",
        "I'm Ada Okafor",
        "My name is Ada Okafor in planning",
        "Ada Okafor from the garage",
    ],
)
def test_callers_who_give_their_own_name_are_routed_by_their_request(introduction):
    assert outcome(called(f"{introduction}, I lost my card")) == "transfer 210"
    assert outcome(called(introduction)) == "reprompt"


def test_a_service_or_anybody_at_all_is_no_name():
    assert outcome(called("Can I speak to someone about my card?")) == "transfer 210"
    assert outcome(called("I need Dr Raman to look at my lost card for me")) == "transfer 210"
    assert outcome(called("Ada Okafor, I lost my card")) == "transfer 210"
    assert outcome(called("Can I speak to the operator?")) == "operator 100"
    assert outcome(called("Ada Okafor said there is a gas leak")) == "urgent 999"


@pytest.mark.parametrize(
    "answer", ["housing", "the one in housing", "the second one", "2#", "John Smith in Housing"]
)
def test_namesakes_are_chosen_by_department(answer):
    assert called("John Smith").says == "Would you like John Smith in Planning, or John Smith in Housing?"
    assert outcome(called("John Smith", answer)) == "person 4105"


def test_many_namesakes_are_asked_about_and_those_of_one_department_have_their_extension_said():
    assert "Which department" in called("Mei Wong").says
    assert outcome(called("Mei Wong", "Libraries, I think")) == "person 4113"
    assert outcome(called("Mei Wong", "I don't know")) == "operator 100"
    assert called("Tom Reed").says.endswith("or Tom Reed on extension 4 1 2 2?")


def test_a_refused_person_is_not_offered_again():
    assert outcome(called("Jenny Banks", "no")) == "reprompt"
    assert outcome(called("Jenny Banks", "no", "Jenny Banks")) == "operator 100"
    assert outcome(called("Jenny Banks", "No, Ada Okafor")) == "person 4101"
    assert outcome(called("Jenny Banks", "no, I lost my card")) == "transfer 210"


@pytest.mark.parametrize(
    "turn",
    [
        "4123#",
        "extension 4123",
        "Four one two three.",
        "Can I have extension forty-one twenty-three, please?",
    ],
)
def test_an_extension_is_keyed_or_said(turn):
    call = called(turn)
    assert (outcome(call), call.says) == ("person 4123", "Connecting you to extension 4, 1, 2, 3,")


def test_a_doubtful_extension_is_read_back():
    assert outcome(called("4123|4133")) == "confirm_person"
    assert outcome(called("4123|4133", "yes")) == "person 4123"
    assert outcome(called("4123|4133", "no, 4133")) == "person 4133"
    assert outcome(called("4123|4133", "no")) == "reprompt"


@pytest.mark.parametrize(
    "turn",
    [
        "5123#",
        "41234#",
        "extension 9123",
        "4123 5678",
        "I'm calling from extension 4123",
        "I owe 4123 pounds",
    ],
)
def test_no_other_number_is_dialled(turn):
    assert outcome(called(turn)) == "reprompt"


def test_the_menu_comes_on_request_and_after_two_failures_and_speech_still_works():
    items = "For your balance, press 1. For blocking a card, press 3. For loans, press 3 0."
    items += " For the operator, press zero."
    for turns in (["Can I use the keypad?"], ["mumble", "grumble"]):
        assert called(*turns).says.endswith(items)
        assert outcome(called(*turns, "3#")) == outcome(called(*turns, "my card")) == "transfer 210"
    assert outcome(called("mumble", "grumble", "rumble")) == "operator 100"
    assert outcome(called("I want to sell my horse", "I want to sell a pony")) == "operator 100"


def test_outside_hours_the_greeting_says_so_and_nobody_is_promised():
    assert called(extra=CLOSED).says.startswith("The office is closed")
    for turn in ("my card", "Ada Okafor", "John Smith", "4123#", "my balance"):
        call = called(turn, extra=CLOSED)
        assert (outcome(call), call.says) == ("closed 300", "Please leave a message. One moment, please.")
