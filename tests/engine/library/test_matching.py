import pytest

from engine import Action, CallsteerError, Example, Router, Settings
from engine.library.index import nearest_topic
from engine.settings import ServiceHint

COUNCIL = {
    "waste": ["bins", "recycling", "missed collection", "bulky waste"],
    "housing": ["repairs", "rent", "homeless"],
    "parking": ["parking", "permit", "parking fine"],
    "highways": ["potholes", "street lights", "gritting"],
}


def council(*more, **hints):
    examples = [Example(label, word) for label, words in COUNCIL.items() for word in words]
    services = tuple(ServiceHint(label=label, **hint) for label, hint in hints.items())
    return Router.train(
        [*examples, *more], Settings(spoken_examples=0, second_encoder="none", services=services)
    )


@pytest.fixture(scope="module")
def by_keywords():
    return council()


def test_keywords_match_topics_of_the_lines_own_trade(by_keywords):
    library = by_keywords.library
    assert library.trade == "council"
    assert {key.partition("/")[0] for keys in library.matches.values() for key in keys} == {"council"}
    assert {"council/housing_repairs", "council/homelessness"} <= set(library.matches["housing"])
    assert "council/elections" in library.suggestions


@pytest.mark.parametrize(
    ("text", "service"),
    [("the lamp post outside is dead", "highways"), ("I've got nowhere to sleep tonight", "housing")],
)
def test_a_story_reaches_a_service_that_was_given_only_keywords(by_keywords, text, service):
    decision = by_keywords.route(text)
    assert (decision.service, decision.action) == (service, Action.TRANSFER)


def test_a_topic_that_matches_no_service_is_known_to_be_unserved(by_keywords):
    decision = by_keywords.route("I want to register to vote")
    assert (decision.action, decision.unserved_topic) == (Action.REPROMPT, "elections and voting")


def test_keywords_that_name_a_topic_only_together_match_it():
    words = ("registrars", "births", "deaths", "marriages", "certificates", "citizenship")
    assert council(*(Example("office", word) for word in words)).library.matches["office"] == [
        "council/registrars"
    ]


def test_like_names_or_refuses_a_topic():
    library = council(
        highways={"unlike": ("council/street_lights",)},
        housing={"borrows": False},
        waste={"like": ("council/fly_tipping",)},
    ).library
    matches = library.matches
    assert not {"council/missed_bins", "council/bulky_waste"} & set(library.unserved)
    assert "council/potholes" in matches["highways"] and "council/street_lights" not in matches["highways"]
    assert "housing" not in matches
    assert matches["waste"] == ["council/fly_tipping"]


def test_the_owners_examples_win_over_the_library():
    router = council(
        Example("housing", "the street light on our estate is out"),
        Example("waste", "I want to register to vote"),
    )
    assert router.route("the street light on our estate is out").service == "housing"
    assert router.route("I want to register to vote").action is not Action.REPROMPT
    assert "council/elections" not in router.library.unserved


def test_a_service_that_nothing_teaches_is_named():
    with pytest.raises(CallsteerError, match="learn zeppelins from"):
        council(zeppelins={"name": "zeppelins"})


def test_names_and_callers_answers_alone_teach_no_line():
    settings = Settings(library=False, spoken_examples=0, services=(ServiceHint(label="a", name="potholes"),))
    with pytest.raises(CallsteerError, match="learn a from"):
        Router.train([Example("a", "a hole in the road", weight=0.5)], settings)


def test_requests_are_named_after_a_topic_only_if_they_are_about_it():
    mortgages = ["what are your mortgage rates", "we want to remortgage", "a loan to buy a house"]
    assert nearest_topic(mortgages, Settings()).key == "bank/mortgage"
    assert nearest_topic(["how do owls sleep", "what do owls eat"], Settings()) is None
