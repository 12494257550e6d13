import hashlib
import itertools
import re

import pytest

from ivr.net.address import Uri
from ivr.sip.digest import Credentials
from ivr.sip.network import Flow
from ivr.sip.registration import Registration
from tests.ivr.sip.world import Phone, Script, World

US, PBX = "192.0.2.1", "192.0.2.2"


def register(reply, keep_alive=0, realm=None):
    world = World()
    world.pbx = Script(world, PBX, reply)
    world.phone = Phone(world, US, user="700", credentials=Credentials("700", "secret", realm))
    registration = Registration(
        world.phone.agent, Uri(PBX), Uri(PBX, user="700"), 300, keep_alive, learn=True
    )
    world.run(0.5)
    return world, registration


def challenge(algorithm="MD5", realm="pbx", more=""):
    return f'Digest realm="{realm}", nonce="n1", qop="auth,auth-int", algorithm={algorithm}{more}'


def proves(request, header, digest):
    fields = dict(re.findall(r'(\w+)="?([^",]*)', request.get(header)))
    if not fields:
        return False

    def h(*parts):
        return hashlib.new(digest, ":".join(parts).encode()).hexdigest()

    own = h("700", fields["realm"], "secret")
    return fields["response"] == h(
        own, "n1", fields["nc"], fields["cnonce"], "auth", h("REGISTER", request.uri)
    )


def test_a_proxy_and_the_registrar_behind_it_both_challenge():
    def reply(request):
        if not proves(request, "Proxy-Authorization", "md5"):
            return 407, [("Proxy-Authenticate", challenge(realm="edge"))]
        if not proves(request, "Authorization", "sha512_256"):
            return 401, [("WWW-Authenticate", challenge(a)) for a in ("SHA-512-256", "SHA-256", "MD5")]
        return (200,)

    world, registration = register(reply)
    assert registration.registered
    assert [r.cseq[0] for r in world.requests("REGISTER")] == [1, 2, 3]
    assert "nc=00000002" in world.requests("REGISTER")[2].get("Proxy-Authorization")


@pytest.mark.parametrize(
    ("more", "realm", "tries"), [("", None, 2), (", stale=true", None, 5), ("", "ours", 1)]
)
def test_a_password_is_not_hammered_or_given_to_another_realm(more, realm, tries):
    world, registration = register(lambda r: (401, [("WWW-Authenticate", challenge(more=more))]), realm=realm)
    assert len(world.requests("REGISTER")) == tries
    assert not registration.registered
    assert registration.problem.startswith("401")


@pytest.mark.parametrize(
    ("headers", "refresh"),
    [
        (
            [
                ("Contact", f"<sip:700@192.0.2.9>;expires=5, <sip:700@{US}:5060>;expires=60"),
                ("Expires", "900"),
            ],
            30,
        ),
        ([("Contact", "<sip:700@sbc>;expires=40")], 20),
        ([("Expires", "3600")], 3540),
        ([], 240),
    ],
)
def test_refresh_follows_what_was_granted(headers, refresh):
    world, _ = register(lambda r: (200, headers))
    world.run(refresh)
    assert [m.time for m in world.requests("REGISTER")] == pytest.approx([0, refresh], abs=0.1)


def test_an_interval_that_is_too_brief_is_raised():
    _, registration = register(
        lambda r: (200,) if r.get("Expires") == "900" else (423, [("Min-Expires", "900")])
    )
    assert registration.registered


@pytest.mark.parametrize(("status", "longest"), [(500, 30), (403, 300)])
def test_it_backs_off_and_never_gives_up(status, longest):
    world, registration = register(lambda r: (status,))
    world.run(20_000)
    waits = [b.time - a.time for a, b in itertools.pairwise(world.requests("REGISTER"))]
    assert waits[0] < 2.1
    assert all(longest / 2 <= wait <= longest + 0.1 for wait in waits[10:])
    world.pbx.reply = lambda r: (200,)
    world.run(longest + 1)
    assert registration.registered


def test_a_keep_alive_notices_an_outage_long_before_the_binding_ends():
    world, registration = register(lambda r: (200,) if r.method == "REGISTER" else (403,), keep_alive=25)
    world.run(60)
    assert registration.registered
    assert len(world.requests("OPTIONS")) == 2
    world.pbx.reply = lambda r: None
    world.run(25 + 8)
    assert not registration.registered
    assert "no answer" in registration.problem


def test_behind_nat_the_contact_becomes_the_address_that_the_registrar_sees():
    world = World()
    phone = Phone(world, US, user="700")

    def reply(request):
        request.headers = [
            (k, f"{v}=61000;received=8.8.8.8" if k == "Via" else v) for k, v in request.headers
        ]
        return (200,)

    Script(world, PBX, reply)
    registration = Registration(phone.agent, Uri(PBX), Uri(PBX, user="700"), 300, 25, learn=True)
    world.run(100)
    _, second = world.requests("REGISTER")
    assert second.all("Contact") == [f"<sip:700@{US}:5060>;expires=0", "<sip:700@8.8.8.8:61000>"]
    registration.stop()
    assert (world.sent[-1].get("Expires"), world.sent[-1].get("Contact")) == ("0", "<sip:700@8.8.8.8:61000>")
    assert world.sent[-1].flow == Flow("udp", PBX, 5060)
    assert not registration.registered
