from datetime import datetime

import pytest

from engine import CallsteerError
from engine.library.topics import TRADES
from engine.progress import silent
from ivr.cli import project
from ivr.config.setup import load_setup
from ivr.dialogue.line import Line
from ivr.dialogue.moves import Move
from ivr.dialogue.text_call import TextCall
from ivr.server.readiness import report
from tests.ivr.scripted import setup_of
from tests.serving import configure

QUICK = {"spoken_examples": 0, "second_encoder": "none"}
REQUESTS = {
    "bank": ("someone stole my debit card", "freeze"),
    "clinic": ("I need a repeat prescription", "prescriptions"),
    "council": ("my bin wasn't emptied", "waste"),
    "insurer": ("I want to renew my policy", "renewals"),
    "school": ("my son is off sick today", "attendance"),
    "shop": ("where's my parcel", "deliveries"),
    "telecom": ("my internet is down", "broadband"),
    "utility": ("I'd like to give a meter reading", "meter_reading"),
}


def template(folder, trade):
    project.init(folder, trade)
    configure(folder, engine=QUICK)
    return load_setup(folder)


def reply_to(text, setup, router):
    call = TextCall(Line(setup, "", datetime.fromisoformat("2027-03-01T12:00Z")), router.route)
    call.say(text)
    return call.reply


@pytest.mark.parametrize("trade", TRADES)
def test_each_template_is_a_working_line(tmp_path, trade):
    setup, (text, service) = template(tmp_path, trade), REQUESTS[trade]
    router = setup.router(silent)
    reply = reply_to(text, setup, router)
    assert (router.library.trade, reply.move, reply.services) == (trade, Move.TRANSFER, (service,))


def test_a_word_that_two_services_share_gets_a_choice(tmp_path):
    setup = template(tmp_path, "council")
    router = setup.router(silent)
    for text in ("parking", "I've got a question about parking please"):
        reply = reply_to(text, setup, router)
        assert (reply.move, set(reply.services)) == (Move.CHOOSE, {"parking_permits", "parking_tickets"})
    assert reply_to("a parking permit", setup, router).move is Move.TRANSFER


def test_check_says_how_ready_a_line_is(tmp_path):
    (tmp_path / "nlu.yml").write_text(
        "nlu:\n- intent: greet\n  examples: |\n    - hi\n- intent: Gazebos\n  examples: |\n    - hire a gazebo\n"
    )
    (tmp_path / "config.yaml").write_text(
        "operator: 100\ntraining: nlu.yml\nservices:\n  potholes: {extension: 1}\n  gazebos: {extension: 2}\n"
        "  lights: {extension: 3, like: Street Lights}\n"
    )
    configure(tmp_path, engine=QUICK)
    setup = load_setup(tmp_path)
    text = "\n".join(report(setup, setup.router(silent)))
    assert "in 10 of the callers who want a service should go straight through" in text
    assert "gazebos needs more examples" in text
    assert "potholes borrows examples from council/potholes." in text
    assert "(council/drains_and_flooding)" in text
    assert "left out: greet." in text
    assert setup.config.spoken_name("lights") == "street lights"


@pytest.mark.parametrize(
    ("like", "message"),
    [
        ("bank/morgage", "Did you mean 'bank/mortgage'"),
        ("billing", "Did you mean 'clinic/billing' or 'telecom/billing'"),
        ("zeppelins", "`callsteer topics` lists them"),
        ("[none, bank/pin]", "stands alone"),
        ("[pin, not bank/pin]", "both named and refused"),
        ("bank/balance", "a is like bank/balance already"),
        ("none", "nothing to learn it from"),
    ],
)
def test_a_mistake_in_like_is_explained(like, message):
    services = f"  a: {{extension: 1, like: bank/balance}}\n  b: {{extension: 2, like: {like}}}\n"
    with pytest.raises(CallsteerError, match=f"line 4: .*{message}"):
        setup_of(f"operator: 100\nservices:\n{services}")


def test_an_unknown_template_writes_nothing(tmp_path):
    with pytest.raises(CallsteerError, match="Choose from: bank, clinic"):
        project.init(tmp_path, "circus")
    assert not list(tmp_path.iterdir())
