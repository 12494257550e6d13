"""Transactions, dialogs and sessions on virtual time."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ivr.sip.message import SDP, Request
from ivr.sip.network import Flow
from tests.ivr.sip.world import OFFER, Phone, Script, World, connected, request

A, B, C = "192.0.2.1", "192.0.2.2", "192.0.2.3"
ANSWER = [("Contact", f"<sip:{B}>"), ("Content-Type", SDP)]


@pytest.fixture
def world():
    world = World()
    world.phone = Phone(world, B)
    world.say = lambda data, source=None: (
        world.phone.receive(data, source or Flow("udp", A, 5060)),
        world.run(),
    )
    return world


def answered(world, **changes):
    world.say(request(**changes))
    to = world.sent[-1].get("To")
    world.say(request("ACK", b"", To=to))
    return to


def test_a_repeated_invite_is_one_call_and_one_by_another_path_is_a_loop(world):
    world.say(request())
    world.say(request())
    world.say(request(Via=f"SIP/2.0/UDP {A};branch=z9hG4bK2"))
    assert len(world.phone.calls) == 1
    assert world.statuses("INVITE") == [100, 200, 200, 482]


def test_an_answer_is_repeated_and_hung_up_if_never_acknowledged(world):
    world.say(request())
    world.run(33)
    times = [m.time for m in world.sent if getattr(m, "status", 0) == 200]
    assert times[:6] == pytest.approx([0, 0.5, 1.5, 3.5, 7.5, 11.5])
    assert world.phone.calls[0].events == ["no ACK"]
    assert world.requests("BYE")


@pytest.mark.parametrize(
    ("data", "status"),
    [
        (request("OPTIONS", b""), 200),
        (request("SUBSCRIBE", b""), 405),
        (request("REFER", b"", Refer_To="<sip:900@192.0.2.9>"), 405),
        (request("BYE", b"", To="<sip:x@y>;tag=gone"), 481),
        (request("CANCEL", b""), 481),
        (request("NOTIFY", b"", Event="message-summary"), 200),
        (request(Require="100rel"), 420),
        (request(Content_Type="text/plain"), 415),
        (request(body=OFFER.replace(b"AVP 0", b"AVP 18")), 488),
        (request(Supported="timer", Session_Expires=30), 422),
        (request(CSeq="1 BYE"), 400),
        (request(CSeq="first"), 400),
        (request(From=None), 400),
        (request(Content_Length=5000), 400),
    ],
)
def test_requests_that_make_no_call(world, data, status):
    sent = []  # As bytes, since the answer to a malformed request is malformed too.
    world.phone.send = lambda data, flow: sent.append(data)
    world.say(data)
    world.run(40)
    assert {int(answer.split()[1]) for answer in sent} == {status}
    assert not world.phone.calls
    assert world.phone.empty


def test_a_stranger_costs_no_state_but_may_end_a_call_that_it_is_in(world):
    to = answered(world)
    world.phone.trusted = False
    before = len(world.phone.agent.transactions)
    world.say(request(Call_ID="two"))
    assert (world.sent[-1].status, len(world.phone.agent.transactions)) == (403, before)
    world.say(request("BYE", b"", To=to, CSeq="2 BYE"), Flow("udp", C, 5060))
    assert world.phone.calls[0].events == ["established", "peer hung up"]


@pytest.mark.parametrize(
    ("via", "port"),
    [("10.0.0.5:5070;rport", 61000), ("10.0.0.5:5070", 61000), ("8.8.8.8:5070", 5070), ("8.8.8.8", 5060)],
)
def test_responses_and_requests_go_where_the_peer_really_is(world, via, port):
    invite = request(Via=f"SIP/2.0/UDP {via};branch=z9hG4bK1", Contact="<sip:me@10.0.0.5:5070>")
    world.say(invite, Flow("udp", "8.8.8.8", 61000))
    world.phone.calls[0].session.hang_up()
    assert {message.flow for message in world.sent} == {Flow("udp", "8.8.8.8", port)}
    assert world.sent[0].via.parameters.get("rport") == ("61000" if "rport" in via else None)


@pytest.mark.parametrize(
    ("recorded", "uri", "routes"),
    [
        ("<sip:p1;lr>, <sip:p2;lr>", f"sip:me@{A}", ["<sip:p1;lr>", "<sip:p2;lr>"]),
        ("<sip:strict>, <sip:p2;lr>", "sip:strict", ["<sip:p2;lr>", f"<sip:me@{A}>"]),
    ],
)
def test_record_route(world, recorded, uri, routes):
    answered(world, Record_Route=recorded)
    assert ", ".join(world.sent[-1].all("Record-Route")) == recorded
    world.phone.calls[0].session.hang_up()
    assert (world.sent[-1].uri, world.sent[-1].all("Route")) == (uri, routes)


def test_a_proxy_that_records_no_route_is_left_out(world):
    answered(world, Via=f"SIP/2.0/UDP {A};branch=z9hG4bK1, SIP/2.0/UDP {C}", Contact=f"<sip:me@{C}:5080>")
    world.phone.calls[0].session.hang_up()
    world.run()
    assert world.requests("BYE")[0].flow == Flow("udp", C, 5080)


def test_a_refused_or_stale_reinvite_changes_nothing(world):
    to = answered(world)
    call = world.phone.calls[0]
    fax = OFFER.replace(b"audio 4000 RTP/AVP 0", b"image 4000 udptl t38")
    world.say(request(body=fax, To=to, CSeq="5 INVITE"))
    world.say(request(body=OFFER.replace(b"AVP 0", b"AVP 8"), To=to, CSeq="4 INVITE"))
    assert world.statuses("INVITE")[-2:] == [488, 500]
    assert (call.events, call.negotiator.agreement.codec) == (["established"], "PCMU")


@pytest.mark.parametrize(
    ("kind", "body", "keys"),
    [
        ("dtmf-relay", b"Signal=5\r\nDuration=160\r\n", ["5"]),
        ("dtmf-relay", b"Duration=10\r\nsignal = #\r\n", ["#"]),
        ("dtmf-relay", b"Signal= 10\r\n", ["*"]),
        ("dtmf-relay", b"Signal=16\r\n", []),
        ("dtmf", b"11", ["#"]),
        ("media_control+xml", b"5", []),
    ],
)
def test_keypad_by_info(world, kind, body, keys):
    info = request("INFO", body, To=answered(world), CSeq="2 INFO", Content_Type=f"application/{kind}")
    world.say(info)
    world.say(info)
    assert world.phone.calls[0].events == ["established", *keys]


def test_crossed_reinvites_both_get_491():
    world, caller, callee = connected()
    for party in (caller, callee):
        party.session.reinvite(party.make_offer(), [])
    world.run()
    assert world.statuses("INVITE")[-2:] == [491, 491]
    assert caller.events == callee.events == ["established"]


def test_cancel_waits_until_the_invite_is_heard():
    world = World()
    caller, callee = Phone(world, A), Phone(world, B, ring=5)
    party = caller.dial(B)
    world.run(0.001)
    party.invitation.cancel()
    assert not world.requests("CANCEL")
    world.run(70)
    assert (world.statuses("INVITE"), world.statuses("CANCEL")) == ([180, 487], [200])
    assert not callee.calls
    assert caller.empty and callee.empty


def test_an_answer_that_crosses_our_cancel_is_hung_up():
    world = World()
    caller, callee = Phone(world, A), Phone(world, B, ring=1)
    party = caller.dial(B)
    world.run(1.015)
    party.invitation.cancel()
    world.run()
    assert (party.events, callee.calls[0].events) == ([], ["established", "peer hung up"])


def test_the_second_answer_of_a_fork_is_hung_up():
    world = World()
    caller, proxy = Phone(world, A), Script(world, B, lambda r: (200, ANSWER, OFFER, "first"))
    party = caller.dial(B)
    world.run()
    proxy.send(bytes(world.requests("INVITE")[0].reply(200, ANSWER, OFFER, "second")), caller.flow)
    world.run()
    assert [ack.to_tag for ack in world.requests("ACK")] == ["first", "second"]
    assert [bye.to_tag for bye in world.requests("BYE")] == ["second"]
    assert party.events == ["established"]
    assert len(caller.agent.sessions) == 1


def test_a_redirection_is_not_followed():
    world = World()
    Script(world, B, lambda r: (302, [("Contact", f"<sip:900@{C}>")]))
    party = Phone(world, A).dial(B)
    world.run()
    assert party.events == [302]
    assert {m.flow.host for m in world.sent if isinstance(m, Request)} == {B}


@pytest.mark.parametrize("reply", [None, (503,)])
def test_the_next_server_takes_over(reply):
    world = World()
    world.names["pbx"] = [B, C]
    Script(world, B, lambda r: reply)
    Phone(world, C)
    caller = Phone(world, A)
    party = caller.dial("pbx")
    world.run(8.1)
    assert party.events == ["established"]
    second = caller.dial("pbx")
    world.run()
    assert second.events == ["established"]


@pytest.mark.parametrize("refresher", ["uac", "uas"])
def test_session_timers_keep_a_call_and_clear_a_dead_one(refresher):
    world, caller, callee = connected([("Session-Expires", f"90;refresher={refresher}")])
    world.run(1000)
    assert caller.events == callee.events == ["established"]
    assert len(world.requests("UPDATE")) == 1000 // 45
    assert {m.flow.host for m in world.requests("UPDATE")} == {B if refresher == "uac" else A}
    world.lose = lambda message: True
    world.run(90)
    assert caller.events == callee.events == ["established", "session expired"]


def test_a_peer_without_timers_or_update_is_refreshed_by_the_same_sdp(world):
    Script(world, A, lambda r: (200, [("Content-Type", SDP)], OFFER))
    answered(world, Session_Expires=120, Allow="INVITE, ACK, BYE")
    first = world.sent[-1]
    assert (first.get("Session-Expires"), first.get("Require")) == ("120;refresher=uas", "")
    world.run(130)
    assert [refresh.body for refresh in world.requests("INVITE")] == 2 * [first.body]
    assert len(world.requests("ACK")) == 2


def test_a_422_is_answered_with_the_longer_interval():
    world = World()
    Script(world, B, lambda r: (200, ANSWER, OFFER) if r.get("Min-SE") else (422, [("Min-SE", "1800")]))
    party = Phone(world, A).dial(B)
    world.run()
    assert (party.events, world.requests("INVITE")[1].get("Session-Expires")) == (["established"], "1800")


@settings(max_examples=300, deadline=None, derandomize=True)
@given(
    seed=st.integers(),
    loss=st.sampled_from([0, 0.1, 0.5, 0.8]),
    ring=st.sampled_from([0, 1]),
    steps=st.lists(
        st.tuples(
            st.sampled_from([0, 0.015, 0.6, 9]), st.booleans(), st.sampled_from(["offer", "probe", "end"])
        ),
        max_size=5,
    ),
)
def test_whatever_is_lost_each_side_ends_once_and_nothing_is_left(seed, loss, ring, steps):
    world, chance = World(), random.Random(seed)
    world.lose = lambda message: chance.random() < loss
    a, b = Phone(world, A), Phone(world, B, ring)
    caller = a.dial(B)

    def act(party, action):
        if not party.session:
            if action == "end":
                party.invitation.cancel()
        elif action == "end":
            party.session.hang_up()
        elif party.session.established and not party.session.ended:
            party.session.probe(bool) if action == "probe" else party.session.reinvite(party.make_offer(), [])

    for delay, by_callee, action in steps:
        world.run(delay)
        act(b.calls[0] if by_callee and b.calls else caller, action)
    for _ in range(2):
        for party in (caller, *b.calls):
            act(party, "end")
        world.run(100)
    assert len(b.calls) <= 1
    assert all(len([e for e in p.events if e != "established"]) == 1 for p in (caller, *b.calls) if p.session)
    assert a.empty and b.empty and world.idle


def test_a_number_with_spaces_makes_a_call_that_can_be_hung_up(world):
    spaced = f"<sip:202 555 0100@{A}>"
    answered(world, From=f"{spaced};tag=a", Contact=spaced)
    world.phone.calls[0].session.hang_up()
    (bye,) = world.requests("BYE")
    assert (bye.uri, bye.get("To")) == (f"sip:202%20555%200100@{A}", f"{spaced};tag=a")
