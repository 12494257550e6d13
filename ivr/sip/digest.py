"""Answers 401 and 407 challenges (RFC 8760)."""

import hashlib
from dataclasses import dataclass, field

from aiosipua.headers import AuthChallenge, AuthCredentials, parse_auth, stringify_auth

from ivr.sip.message import Headers, Request, Response, new_token

ANSWER_HEADERS = {"WWW-Authenticate": "Authorization", "Proxy-Authenticate": "Proxy-Authorization"}
MAX_ROUNDS = 4
_HASHES = {"MD5": "md5", "SHA-256": "sha256", "SHA-512-256": "sha512_256"}


@dataclass(frozen=True)
class Credentials:
    user: str
    password: str = field(repr=False)
    realm: str | None = None
    """If set, no other realm's challenge is answered."""


@dataclass
class _Challenge:
    offer: AuthChallenge
    uses: int = 0


def _hash_name(offer: AuthChallenge) -> str | None:
    return _HASHES.get(offer.params.get("algorithm", "MD5").upper())


def _is_answerable(offer: AuthChallenge) -> bool:
    protections = offer.params.get("qop", "auth").lower().replace(",", " ").split() or ["auth"]
    known = offer.scheme.lower() == "digest" and _hash_name(offer) and "auth" in protections
    return bool(known and offer.params.get("nonce"))


def authorization(
    credentials: Credentials, offer: AuthChallenge, request: Request, uses: int, cnonce: str
) -> str:
    def digest(*parts: str) -> str:
        return hashlib.new(_hash_name(offer) or "", ":".join(parts).encode()).hexdigest()

    realm, nonce = offer.params.get("realm", ""), offer.params["nonce"]
    protection = {"nc": f"{uses:08x}", "cnonce": cnonce, "qop": "auth"} if offer.params.get("qop") else {}
    secret = digest(credentials.user, realm, credentials.password)
    response = digest(secret, nonce, *protection.values(), digest(request.method, request.uri))
    own = {
        "username": credentials.user,
        "realm": realm,
        "nonce": nonce,
        "uri": request.uri,
        "algorithm": "MD5",
    }
    echoed = {name: offer.params[name] for name in ("algorithm", "opaque") if name in offer.params}
    return stringify_auth(AuthCredentials("Digest", own | echoed | protection | {"response": response}))


class Authenticator:
    """The challenges that one request has met. A proxy and the server behind it may each make one."""

    def __init__(self, credentials: Credentials | None) -> None:
        self._credentials = credentials
        self._challenges: dict[tuple[str, str], _Challenge] = {}
        self._rounds = 0

    def learn(self, response: Response) -> bool:
        """Whether to try again. A password that was refused is not sent twice, since that locks accounts."""
        self._rounds += 1
        if not self._credentials or self._rounds > MAX_ROUNDS:
            return False
        fresh: dict[tuple[str, str], _Challenge] = {}
        for challenge_header, answer_header in ANSWER_HEADERS.items():
            for value in response.all(challenge_header):
                offer = parse_auth(value)
                offer.params = {name.lower(): text for name, text in offer.params.items()}
                key = answer_header, offer.params.get("realm", "")
                refused = key in self._challenges and offer.params.get("stale", "").lower() != "true"
                ours = self._credentials.realm in (None, key[1])
                if ours and not refused and _is_answerable(offer):
                    fresh.setdefault(key, _Challenge(offer))  # A server lists its favourite first.
        self._challenges |= fresh
        return bool(fresh)

    def headers(self, request: Request) -> Headers:
        headers = []
        for (name, _), challenge in self._challenges.items():
            challenge.uses += 1
            assert self._credentials
            answer = authorization(self._credentials, challenge.offer, request, challenge.uses, new_token())
            headers.append((name, answer))
        return headers
