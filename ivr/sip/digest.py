"""Answers 401 and 407 challenges (RFC 8760), and is the only user of aiosipua's digest code."""

from dataclasses import dataclass, field

from aiosipua.auth import SipDigestAuth, build_credentials
from aiosipua.headers import AuthChallenge, parse_auth, stringify_auth

from ivr.sip.message import Headers, Request, Response

ANSWER_HEADERS = {"WWW-Authenticate": "Authorization", "Proxy-Authenticate": "Proxy-Authorization"}
MAX_ROUNDS = 4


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


class Authenticator:
    """The challenges that one request has met. A proxy and the server behind it may each make one."""

    def __init__(self, credentials: Credentials | None) -> None:
        self._credentials = credentials
        self._secret = SipDigestAuth(credentials.user, credentials.password) if credentials else None
        self._challenges: dict[tuple[str, str], _Challenge] = {}
        self._rounds = 0

    def learn(self, response: Response) -> bool:
        """Whether to try again. A password that was refused is not sent twice, since that locks accounts."""
        self._rounds += 1
        if not self._credentials or not self._secret or self._rounds > MAX_ROUNDS:
            return False
        fresh: dict[tuple[str, str], _Challenge] = {}
        for challenge_header, answer_header in ANSWER_HEADERS.items():
            for value in response.all(challenge_header):
                offer = parse_auth(value)
                offer.params = {name.lower(): text for name, text in offer.params.items()}
                key = answer_header, offer.params.get("realm", "")
                refused = key in self._challenges and offer.params.get("stale", "").lower() != "true"
                ours = self._credentials.realm in (None, key[1])
                if ours and not refused and build_credentials(self._secret, offer, "", ""):
                    fresh.setdefault(key, _Challenge(offer))  # A server lists its favourite first.
        self._challenges |= fresh
        return bool(fresh)

    def headers(self, request: Request) -> Headers:
        headers = []
        for (name, _), challenge in self._challenges.items():
            challenge.uses += 1
            answer = self._secret and build_credentials(
                self._secret, challenge.offer, request.method, request.uri, nonce_count=challenge.uses
            )
            if answer:
                headers.append((name, stringify_auth(answer)))
        return headers
