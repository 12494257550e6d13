"""Lines made of the library's sentences, with the library itself switched off, so that they know nothing else."""

import pytest

from engine import Action, Example, Router, Settings
from engine.evaluation.accuracy import evaluate
from engine.library.topics import topics_of

BANK = list(topics_of("bank").values())
SERVED, UNSERVED = BANK[::2], BANK[1::2]


def rows(topics, part):
    return [Example(topic.key, text) for topic in topics for text in topic.examples[part]]


def line(topics, **settings):
    quick = Settings(spoken_examples=0, second_encoder="none", library=False, **settings)
    return Router.train(rows(topics, slice(0, None, 2)), quick)


def transferred(router, topics):
    """Of plain requests, which are easier than the examples' stories."""
    requests = [Example(t.key, f"I'm calling about {word}") for t in topics for word in t.keywords]
    return evaluate(router, requests).transferred.mean()


@pytest.fixture(scope="module")
def bank():
    return line(SERVED)


def test_the_rate_holds_when_a_fifth_of_the_requests_are_near_but_unserved(bank):
    wrongly, rightly = 0.2 * transferred(bank, UNSERVED), 0.8 * transferred(bank, SERVED)
    assert wrongly / (wrongly + rightly) < 0.025
    assert rightly > 0.2


def test_a_line_that_expects_no_unserved_callers_asks_less(bank):
    assert transferred(line(SERVED, unserved_share=0), SERVED) > transferred(bank, SERVED)


def test_unrelated_services_make_the_others_no_bolder(bank):
    larger = line([*SERVED, *topics_of("council").values(), *topics_of("school").values()])
    strays = rows(UNSERVED, slice(1, None, 2))

    def boldness(router):
        return sum(
            max(p for service, p in router.route(e.text).ranking if "bank/" in service) > 0.8 for e in strays
        )

    assert boldness(larger) <= boldness(bank)
    assert larger.thresholds.transfer >= bank.thresholds.transfer


@pytest.mark.parametrize(
    "text", ["I need a personal loan", "I'd like a mortgage", "I want to close my account"]
)
def test_the_demo_knows_what_it_does_not_serve(demo_router, text):
    decision = demo_router.route(text)
    assert decision.action is Action.REPROMPT and decision.unserved_topic


def test_only_a_doubtful_request_gets_a_second_opinion(demo_router):
    sure, doubtful = "what's my balance", "the hole in the wall gave me less than I wanted"
    assert demo_router.route(sure) == demo_router.route(sure, quick=True)
    assert demo_router.route(doubtful).confidence != demo_router.route(doubtful, quick=True).confidence


def test_a_measured_threshold_replaces_the_models_own(demo_router):
    text = "I lost my card"
    assert demo_router.with_threshold(1.0).route(text).action is Action.CONFIRM
    assert demo_router.route(text).action is Action.TRANSFER
