import pytest

from engine.decision import Action, Candidate, Decision, Thresholds


def decision(**probabilities):
    return Decision(tuple(Candidate(*item) for item in probabilities.items()), Thresholds(0.9, 0.4))


@pytest.mark.parametrize(
    ("confidence", "action"), [(0.9, Action.TRANSFER), (0.4, Action.CONFIRM), (0.39, Action.REPROMPT)]
)
def test_action_follows_the_thresholds(confidence, action):
    assert decision(a=confidence).action == action


def test_a_refusal_shares_its_chance_but_a_service_not_on_offer_does_not():
    assert decision(a=0.6, b=0.3).without({"a"}).ranking[0] == ("b", pytest.approx(0.75))
    assert decision(a=0.6, b=0.3).only({"b"}).ranking[0] == ("b", 0.3)


def test_an_earlier_turn_tips_a_tie_but_not_a_change_of_subject():
    earlier = decision(b=0.8, a=0.05)
    assert decision(a=0.45, b=0.45).after(earlier).service == "b"
    assert decision(a=0.98, b=0.01).after(earlier).action == Action.TRANSFER
