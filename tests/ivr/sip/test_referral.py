import pytest

from ivr.sip.referral import ReferOutcome, Referral
from tests.ivr.sip.world import connected


def refer(status):
    world, caller, callee = connected()
    world.a.agent.methods += ("REFER",)
    caller.session.handlers["REFER"] = lambda transaction: status and transaction.respond(status)
    world.outcomes = []
    world.referral = Referral(callee.session, "sip:210@pbx", [], 60, lambda v, why: world.outcomes.append(v))

    def notify(code, state="active", event="refer"):
        body = f"SIP/2.0 {code} Whatever\r\n".encode()
        caller.session.request("NOTIFY", [("o", event), ("Subscription-State", state)], body)
        world.run()

    world.run()
    return world, notify


@pytest.mark.parametrize(
    ("code", "state", "outcome"),
    [
        (200, "terminated", ReferOutcome.SUCCEEDED),
        (486, "terminated", ReferOutcome.FAILED),
        (100, "terminated;reason=timeout", ReferOutcome.UNKNOWN),
    ],
)
def test_only_the_final_notify_decides(code, state, outcome):
    world, notify = refer(202)
    notify(100)
    notify(180)
    assert not world.outcomes
    notify(code, state)
    notify(code, state)
    world.run(100)
    assert world.outcomes == [outcome]


@pytest.mark.parametrize(
    ("progress", "seconds", "code", "outcome"),
    [
        (100, 0, 403, ReferOutcome.NOT_CARRIED_OUT),
        (100, 0, 486, ReferOutcome.FAILED),
        (180, 0, 503, ReferOutcome.FAILED),
        (100, 20, 403, ReferOutcome.FAILED),
    ],
)
def test_a_failure_is_the_targets_if_it_may_have_rung(progress, seconds, code, outcome):
    world, notify = refer(202)
    notify(progress)
    world.run(seconds)
    notify(code, "terminated")
    assert world.outcomes == [outcome]


@pytest.mark.parametrize("status", [403, 405, 501, 603, None])
def test_a_refer_that_is_refused_or_ignored(status):
    world, _ = refer(status)
    world.run(8)
    assert world.outcomes == [ReferOutcome.REFUSED]
    sent = len(world.requests("REFER"))
    world.run(60)
    assert len(world.requests("REFER")) == sent


@pytest.mark.parametrize("status", [202, None])
def test_silence_after_acceptance_is_unknown_even_if_the_202_was_lost(status):
    world, notify = refer(status)
    notify(100)
    world.run(50)
    notify(180)
    world.run(59)
    assert not world.outcomes
    world.run(2)
    assert world.outcomes == [ReferOutcome.UNKNOWN]


def test_news_of_an_earlier_refer_is_not_taken_for_this_one():
    world, notify = refer(202)
    notify(200, "terminated", event="refer;id=0")
    assert not world.outcomes
    world.referral.session_ended()
    assert world.outcomes == [ReferOutcome.UNKNOWN]
