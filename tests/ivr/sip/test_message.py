"""The parsers, on good text, on anything at all, and on good text that has been damaged."""

import logging
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ivr.net.address import HostPort, NameAddr, Uri, escape_user, user_of
from ivr.sip.message import MAX_MESSAGE, Framer, Malformed, Request, parse
from ivr.sip.network import Flow
from ivr.sip.trace import redact
from tests.ivr.sip.world import OFFER, connected, request

quick = settings(max_examples=300, deadline=None, derandomize=True)

MULTIPART = (
    b"--b\r\nContent-Type: application/isup\r\n\r\n\x01\x00\xff\r\n"
    b"--b\r\nContent-Type: application/sdp\r\n\r\n" + OFFER + b"\r\n--b--\r\n"
)
SPLINTERS = [
    *b'\r\n \n \r \0 \xff " < > ; : , @ % [ ] = \\ -1 99999999999999999999 \xc2\xb2'.split(b" "),
    b" ",
    b"",
]


@st.composite
def damaged(draw, originals):
    data = draw(st.sampled_from(originals))
    for _ in range(draw(st.integers(1, 4))):
        at = draw(st.integers(0, len(data)))
        insert = draw(st.sampled_from(SPLINTERS) | st.binary(max_size=4))
        data = data[:at] + insert + data[at + draw(st.integers(0, 12)) :]
    return data


def test_compact_and_folded_headers():
    message = parse(
        b"\r\nBYE sip:a@b SIP/2.0\r\nv: SIP / 2.0 / UDP\r\n [::1]:5070 ;branch=x, SIP/2.0/TCP far\r\n"
        b'f: "A <b>; \\"c\\""\r\n\t<sip:+44;npdi@b;user=phone>;tag=1\r\nt: sip:c@d;tag=2\r\ni: id\r\n'
        b"CSEQ:  7\r\n BYE\r\nx: 90\r\nl: 2\r\n\r\nabcd"
    )
    assert (message.via.host, message.via.port, message.branch) == ("::1", 5070, "x")
    assert (message.from_tag, message.to_tag, message.cseq, message.body) == ("1", "2", (7, "BYE"), b"ab")
    sender = NameAddr.parse(message.get("From"))
    assert (sender.name, user_of(sender.uri), message.get("Session-Expires")) == ('A <b>; "c"', "+44", "90")


def test_sdp_is_found_in_a_multipart_body():
    assert parse(request(body=MULTIPART, Content_Type='multipart/mixed; boundary="b"')).sdp == OFFER


def test_a_header_cannot_be_smuggled_in():
    with pytest.raises(ValueError, match="line break"):
        bytes(Request("BYE", "sip:a@b", headers=[("X", "a\r\nRoute: <sip:c>")]))


@pytest.mark.parametrize("text", ["", "a b", "host:99999", "[nope]:1", "::1:5060:x", "a..b"])
def test_bad_hosts(text):
    with pytest.raises(ValueError, match="not a host"):
        HostPort.parse(text)


@quick
@given(st.text(min_size=1), st.text(), st.dictionaries(st.text(min_size=1), st.text(), max_size=2))
def test_any_text_stays_text_in_an_address(user, name, headers):
    uri = Uri("pbx", 5060, escape_user(user), headers=headers)
    assert Uri.parse(str(uri)) == uri
    again = NameAddr.parse(str(NameAddr(str(uri), name)))
    assert (again.uri, again.parameters) == (str(uri), {})


@quick
@given(st.lists(st.binary(max_size=30), min_size=1, max_size=4), st.integers(1, 400))
def test_a_stream_is_framed_however_it_is_cut(bodies, size):
    messages = [part for body in bodies for part in (request(body=body), Framer.PING)]
    stream, framer = b"".join(messages), Framer()
    assert [f for at in range(0, len(stream), size) for f in framer.feed(stream[at : at + size])] == messages


@pytest.mark.parametrize(
    "data", [request(Content_Length=MAX_MESSAGE), b"x" * (MAX_MESSAGE + 1)], ids=["declared", "endless"]
)
def test_an_oversized_message_is_refused_before_it_is_all_read(data):
    with pytest.raises(Malformed, match="too large"):
        Framer().feed(data)


def _traffic():
    extras = {"Record_Route": "<sip:p;lr>", "Session_Expires": "90;refresher=uac", "Supported": "timer"}
    return [
        request(**extras, Content_Length=None),
        request(body=MULTIPART, Content_Type="multipart/mixed;boundary=b", Content_Length=None),
        request("INFO", b"Signal=1", To="<sip:b>;tag=TAG", Content_Type="application/dtmf-relay"),
        request("UPDATE", To="<sip:b>;tag=TAG", Content_Length=None, **extras),
        bytes(parse(request()).reply(200, body=OFFER)),
    ]


@settings(quick, max_examples=600)
@given(damaged(_traffic()) | st.binary())
def test_damaged_messages_raise_nothing_and_harm_no_other_call(data):
    world, caller, callee = connected()
    errors = []
    handler = logging.Handler(logging.ERROR)
    handler.emit = errors.append
    logging.getLogger("ivr").addHandler(handler)
    try:
        source = Flow("udp", "192.0.2.9", 5060)
        world.b.receive(request(Call_ID="one", CSeq="0 INVITE"), source)
        world.b.receive(data.replace(b"TAG", world.sent[-1].to_tag.encode()), source)
        world.run(100)
    finally:
        logging.getLogger("ivr").removeHandler(handler)
    with suppress(Malformed):
        Framer().feed(data)
    assert redact(data).replace("\n", "").isprintable()
    assert not errors
    assert caller.events == callee.events == ["established"]


@pytest.mark.parametrize(
    "data",
    [
        request(Authorization='Digest username="a",\r\n response="SECRET"'),
        request(proxy_authorization="Digest response=SECRET"),
        request(Contact="<sip:me:SECRET@host>"),
        request(body=OFFER + b"a=crypto:1 AES_CM_128_HMAC_SHA1_80 inline:SECRET|2^31\r\nk=clear:SECRET\r\n"),
        request("INFO", b"Signal=SECRET", Content_Type="application/dtmf-relay"),
        request("NOTIFY", b'<kpml digits="SECRET"/>', Content_Type=None, c="application/kpml-response+xml"),
    ],
)
def test_the_trace_hides_secrets(data):
    assert "SECRET" not in redact(data)
    assert "Call-ID: one" in redact(data)


@pytest.mark.parametrize("name", ["History-Info", "Diversion", "P-Asserted-Identity"])
def test_every_entry_of_a_list_is_read(name):
    entries = (
        r'"Smith, \"J\"" <sip:1@a?Reason=x,y>;index=1, <sip:2@a>;reason="a,b" ,, nonsense, sip:3@a;index=2'
    )
    message = parse(request(**{name: f"{entries}\r\n{name}: <tel:4>"}))
    assert [user_of(entry.uri) for entry in message.addresses(name)] == ["1", "2", "3", "4"]


def test_the_trace_hides_what_a_transfer_says_of_the_caller():
    refer_to = "<sip:1@a?X-Callsteer-Service-Code=SECRET&X-Callsteer-Service=freeze&X-Callsteer-Note=SECRET>"
    text = redact(request(Refer_To=refer_to, x_callsteer_account="SECRET", X_Callsteer_Tried="210"))
    assert "SECRET" not in text
    assert "&X-Callsteer-Service=freeze&" in text
    assert "X-Callsteer-Tried: 210" in text
