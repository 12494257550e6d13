import hashlib

import pytest
from aiosipua.headers import parse_auth

from ivr.sip.digest import Authenticator, Credentials, authorization
from ivr.sip.message import Request, Response

NONCE, CNONCE = "7ypf/xlj9XXwfDPEoM4URrv/xwf94BcCAzFZH4GiTo0v", "f2/wE4q74E6zIJEtWaHKaf5wv/H5QzzpXusqGemxURZJ"


@pytest.mark.parametrize(
    ("algorithm", "response"),
    [
        ("MD5", "8ca523f5e9506fed4657c9700eebdbec"),
        ("SHA-256", "753927fa0e85d155564e2e272a28d1802ca10daf4496794697cf8db5856cb6c1"),
    ],
)
def test_the_examples_of_rfc_7616(algorithm, response):
    offer = parse_auth(
        f'Digest realm="http-auth@example.org", qop="auth, auth-int", algorithm={algorithm}, nonce="{NONCE}"'
    )
    answer = authorization(
        Credentials("Mufasa", "Circle of Life"), offer, Request("GET", "/dir/index.html"), 1, CNONCE
    )
    assert f'response="{response}"' in answer


def test_the_first_challenge_that_we_know_is_answered():
    def digest(text):
        return hashlib.new("sha512_256", text.encode()).hexdigest()

    offers = ["algorithm=AKAv1-MD5", 'qop="auth-int"', 'algorithm=SHA-512-256, opaque="o"', "algorithm=MD5"]
    headers = [("WWW-Authenticate", f'Digest realm="r", nonce="n", {offer}') for offer in offers]
    authenticator = Authenticator(Credentials("u", "p"))
    assert authenticator.learn(Response(401, "", headers=headers))
    ((_, value),) = authenticator.headers(Request("REGISTER", "sip:r"))
    answer = parse_auth(value).params
    assert (answer["algorithm"], answer["opaque"]) == ("SHA-512-256", "o")
    assert answer["response"] == digest(f"{digest('u:r:p')}:n:{digest('REGISTER:sip:r')}")
