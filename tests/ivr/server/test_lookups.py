import asyncio

import pytest

from ivr.config.lookups import Advice
from ivr.config.setup import load_setup
from ivr.dialogue.looking_up import LookupQuery
from ivr.server.lookups import Lookups
from tests.ivr.dialogue.switchboard import write_line
from tests.peers.crm import SECRET, crm

QUERY = LookupQuery("c1", "07700900999", "200", "balance", {"account": "97979797"})


def lookups_at(url, folder, deadline=5):
    entry = f"  - {{by: account, url: '{url}', secret: {SECRET}, deadline: {deadline}}}\n"
    return Lookups(load_setup(write_line(folder, entry)))


def test_a_signed_request_may_choose_what_is_configured(tmp_path):
    with crm('{"service": "Loans", "extension": 4101, "note": "Gold\\r\\nmember", "tier": 3}') as server:
        lookups = lookups_at(server.url, tmp_path)
        advice = asyncio.run(lookups(QUERY))
        assert (advice.service, advice.target.to, advice.note) == ("loans", "4101", "Gold member")
        assert asyncio.run(lookups(LookupQuery("c2", "07700900999", "200", "freeze", {}))) == Advice()
    facts = {"id": "c1", "caller": "07700900999", "dialled": "200", "service": "balance"}
    assert server.received == [{"event": "call.lookup", **facts, "fields": {"account": "97979797"}}]


@pytest.mark.parametrize(
    ("status", "answer", "reason"),
    [
        (200, '{"extension": "0097979797", "note": "x"}', "not configured"),
        (200, '{"extension": "sip:210@elsewhere.example"}', "not configured"),
        (200, '{"service": "97979797"}', "not one of the services"),
        (200, '{"note": ["97979797"]}', "must each be text"),
        (200, '{"target": "250"}', "has none of"),
        (200, "[]", "has none of"),
        (200, "<html>97979797", "not JSON"),
        pytest.param(200, "[" * 5000, "not JSON", id="deep"),
        pytest.param(200, " " * 20_000, "longer than", id="long"),
        (307, "{}", "was 307"),
        (500, '{"extension": "250"}', "was 500"),
    ],
)
def test_a_wrong_answer_changes_nothing_and_shows_until_a_right_one(tmp_path, caplog, status, answer, reason):
    with crm(answer, status) as server:
        lookups = lookups_at(server.url, tmp_path)
        assert asyncio.run(lookups(QUERY)) == Advice()
        assert reason in lookups.problem and "9797" not in lookups.problem + caplog.text
        server.answer = 204, ""
        assert (asyncio.run(lookups(QUERY)), lookups.problem) == (Advice(), None)
        assert len(server.received) == 2


def test_a_slow_or_absent_server_leaves_the_files_their_say(tmp_path):
    query = LookupQuery("c1", "07700900123", "200", "balance", QUERY.fields)
    with crm('{"note": "late"}') as server:
        server.awake.clear()
        slow, absent = lookups_at(server.url, tmp_path, 0.1), lookups_at(server.url, tmp_path)
        assert asyncio.run(slow(query)).note == "Priority customer"
        assert "no answer came within 0.1 s" in slow.problem
    assert asyncio.run(absent(query)).target.to == "250"
    assert "refused" in absent.problem
