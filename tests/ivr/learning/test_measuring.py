"""Spot checks in the dialogue, what an answer says of a request, and the figures and threshold that follow."""

import random

import pytest

from engine.decision import OUT_OF_SCOPE
from ivr.calllog import schema
from ivr.calllog.answers import answer_in
from ivr.dialogue.cause import Cause
from ivr.dialogue.moves import Move
from ivr.dialogue.spot_checks import SpotChecks
from ivr.learning.measurement import measure, spot_check_share
from ivr.learning.threshold import transfer_threshold
from tests.ivr.logged import LOST, call, label, store
from tests.ivr.scripted import URGENT, conversation, said

YES, NO = said("yes"), said("no")
UNSURE = said("about my card", freeze=0.6)
EITHER = said("about my money", balance=0.45, loans=0.4)
MUMBLE = said("Uh?")


def drawn(extra=""):
    return conversation(extra, spot_check=0.1).open().next


def test_a_spot_check_asks_a_sure_caller_once_and_silence_still_serves_them():
    question = drawn().hear(LOST)
    assert (question.move, question.services, question.cause) == (Move.CONFIRM, ("freeze",), Cause.SPOT_CHECK)
    for reply, confirmed in ((question.next.hear(YES), "freeze"), (question.next.silence(), "")):
        assert (reply.move, reply.services, reply.confirmed) == (Move.TRANSFER, ("freeze",), confirmed)
    corrected = question.next.hear(said("no my balance", balance=0.99))
    assert (corrected.move, corrected.services, corrected.refused) == (
        Move.TRANSFER,
        ("balance",),
        ("freeze",),
    )
    message = drawn().hear(said("where are you", branches=0.99)).next.hear(YES)
    assert message.next.hear(LOST).move is Move.TRANSFER


def test_no_spot_check_delays_an_urgent_caller_a_key_or_the_news_that_all_is_closed():
    assert drawn(URGENT).hear(said("my card and a gas leak", freeze=0.99)).move is Move.URGENT
    assert drawn().press("3").move is Move.TRANSFER
    closed = drawn("hours: {time_zone: UTC, open: {sun: 9:00-10:00}}\n")
    assert closed.hear(LOST).move is Move.CLOSED


@pytest.mark.parametrize(
    ("inputs", "spot_check", "expected"),
    [
        ([LOST], 0, (True, 0, None, None, None)),
        ([LOST, YES], 0.1, (True, 10, True, False, "freeze")),
        ([LOST, NO], 0.02, (True, 50, False, True, OUT_OF_SCOPE)),
        ([LOST], 0.1, (True, 10, None, None, None)),
        ([UNSURE, "1"], 0, (False, 1, True, False, "freeze")),
        ([UNSURE, "0"], 0, (False, 1, None, None, None)),
        ([UNSURE, NO], 0, (False, 1, False, True, OUT_OF_SCOPE)),
        ([EITHER, said("the second one")], 0, (False, 1, False, False, "loans")),
        ([UNSURE, said("no my balance", balance=0.99)], 0, (False, 1, False, None, None)),
        ([UNSURE, said("no a loan", loans=0.95), YES], 0, (False, 1, False, None, None)),
        ([said("a mortgage please"), said("a mortgage please")], 0, (False, 1, None, True, None)),
        ([MUMBLE, UNSURE, YES], 0, (False, 1, True, False, "freeze")),
    ],
)
def test_what_an_answer_says(inputs, spot_check, expected):
    assert answer_in(call(*inputs, spot_check=spot_check))[1:] == expected


def test_a_filler_is_not_the_request_and_measures_nothing():
    assert call(MUMBLE, LOST).request.heard == call(said("I was wondering"), LOST).request.heard == LOST.heard
    for record in (call(said("Um", freeze=0.6), YES), call("1"), call(said("an agent", person=True))):
        assert answer_in(record) is None


def callers(count, *inputs, **details):
    return [call(*inputs, caller=f"555{random.randrange(10**9)}", **details) for _ in range(count)]


def measured(database):
    with database.reading() as connection:
        return measure(connection, 0.02)


def test_each_answer_counts_for_the_callers_who_were_not_asked(database):
    checks = [*callers(18, LOST, YES, spot_check=0.1), *callers(1, LOST, NO, spot_check=0.05)]
    store(database, *checks, *callers(61, LOST), *callers(10, UNSURE, YES), *callers(10, UNSURE, NO))
    found = measured(database)
    assert (found.requests, found.spot_checks, found.refused) == (100, 19, 1)
    assert found.misroutes.estimate == pytest.approx((19 / (19 + 18 * 9) - 0.02) / 0.96)
    assert found.unserved.estimate == pytest.approx(0.8 * found.misroutes.estimate + 0.2 * 0.5)
    label(database, checks[-1], "freeze")
    assert measured(database).refused == 0


def test_a_service_that_sure_callers_refuse_is_checked_more_until_they_stop(database):
    balance = said("my balance", balance=0.99)
    store(database, *callers(2, LOST, NO, spot_check=0.1, age=90), *callers(2, balance, YES, spot_check=0.1))
    assert measured(database).suspected == {"freeze": 0.8}
    checks = SpotChecks(0.01, measured(database).suspected, lot=0.5)
    assert (checks.chance("freeze"), checks.chance("balance")) == (0.8, 0)
    store(database, *callers(9, LOST, YES, spot_check=0.8))
    assert measured(database).suspected == {}


def test_one_number_ringing_often_moves_nothing(database):
    store(database, *callers(120, LOST), *callers(30, UNSURE, YES))
    store(database, *(call(LOST, NO, spot_check=0.1, caller="anonymous") for _ in range(3)))
    before = measured(database)
    store(database, *(call(LOST, NO, spot_check=0.1, caller="anonymous") for _ in range(200)))
    after = measured(database)
    assert (after.misroutes, after.threshold, after.repeats) == (before.misroutes, before.threshold, 200)


def test_the_interval_holds_the_true_rate_despite_wrong_answers(database):
    rng, held = random.Random(0), []
    (record,) = store(database, call(LOST))
    with database.writing() as connection:
        template = connection.execute(schema.calls.select()).one()._asdict()
        rows = [template | {"number": n, "id": f"{record.id}{n}"} for n in range(200)]
        connection.execute(schema.calls.insert(), rows)
        for rate in [0.0, 0.01, 0.02, 0.05, 0.2] * 12:
            answers = [
                {"call": n, "caller_key": str(n), "confidence": 0.99, "sure": True, "weight": 10 + n / 4}
                | {"agreed": (rng.random() < rate) == (rng.random() < 0.02)}
                for n in range(200)
            ]
            connection.execute(schema.answers.delete())
            connection.execute(schema.answers.insert(), answers)
            interval = measure(connection, 0.02).misroutes
            held.append(interval.low <= rate <= interval.high)
            assert interval.high - interval.low < 0.16
    assert sum(held) >= 0.9 * len(held)


def test_spot_checks_fall_from_a_tenth_to_a_hundredth():
    assert [spot_check_share(n, 0.2) for n in (0, 300, 1000, 3000, 10**6)] == pytest.approx(
        [0.1, 0.1, 0.03, 0.01, 0.01]
    )


def line_with(odds_of_being_right, rng, calls, threshold=0.95):
    """Confidences, whether each was right, and the answers of those who were asked."""
    for _ in range(calls):
        odds = 2.7 ** rng.gauss(3.5, 2.5)
        confidence, right = odds / (1 + odds), rng.random() > 1 / (1 + odds_of_being_right * odds)
        asked = confidence < threshold or rng.random() < 0.03
        yield confidence, right, right != (rng.random() < 0.02) if asked else None


def rate_and_threshold(calls, odds):
    confidences, _, agreed = zip(*reversed(calls), strict=True)
    threshold = transfer_threshold(confidences, agreed, [1] * len(calls), 0.02)
    sent = [right for c, right, _ in line_with(odds, random.Random(9), 30_000) if c >= threshold]
    return 1 - sum(sent) / len(sent), threshold


@pytest.mark.parametrize("seed", range(3))
def test_the_threshold_keeps_the_rate_whatever_the_confidence_claims_and_follows_a_change(seed):
    rng = random.Random(seed)
    honest, boastful = (list(line_with(odds, rng, 1000)) for odds in (1, 0.25))
    rate, threshold = rate_and_threshold(honest, 1)
    assert 0.01 < rate < 0.025
    for calls in (boastful, honest[300:] + boastful[:300]):
        rate, higher = rate_and_threshold(calls, 0.25)
        assert rate < 0.03 and higher > threshold
    assert transfer_threshold([0.99] * 99, [True] * 99, [1] * 99, 0.02) is None
