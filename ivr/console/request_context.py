"""One request for a page, and the checks that every such request passes first.

In order: HTTPS beyond loopback, not from another site, logged in with the role that it needs, of bounded size,
and with the form's token.
Pages are plain functions that run on threads, so a slow database holds up neither the probes nor each other.
"""

import asyncio
import hmac
import logging
import re
from collections.abc import Callable, Coroutine
from datetime import UTC, tzinfo
from typing import Any, TypeVar
from urllib.parse import quote, unquote, urlencode, urlsplit
from zoneinfo import ZoneInfo

from sqlalchemy.exc import SQLAlchemyError
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import ImmutableMultiDict
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route

from engine.errors import CallsteerError
from ivr.calllog.database import cause_of
from ivr.calllog.record import storable
from ivr.calllog.schema import tallies
from ivr.console import accounts, rendering
from ivr.console.accounts import Role
from ivr.control import publications
from ivr.control.desired_state import read_switches
from ivr.control.draft import draft_size
from ivr.control.model_jobs import Jobs
from ivr.control.node import Node
from ivr.net.address import is_loopback

log = logging.getLogger(__name__)

SESSION_COOKIE = "callsteer_session"
MAX_FORM_BYTES = 64_000
MAX_LARGE_FORM_BYTES = 500_000
_NOTE_COOKIE = "callsteer_note"
_ZONE_COOKIE = "callsteer_zone"
_MAX_FIELDS = 500
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}

T = TypeVar("T")


class RequestContext:
    def __init__(self, request: Request) -> None:
        self.request = request
        self.node: Node = request.app.state.node
        self.jobs: Jobs = request.app.state.jobs
        self.database = self.node.database
        self.config = self.node.setup.config
        self.session = request.cookies.get(SESSION_COOKIE, "")
        self.address = request.client.host if request.client else ""
        self.user = ""
        self.role: Role | None = None
        self.body = b""
        self.fields: ImmutableMultiDict[str, Any] = request.query_params
        self.is_https = request.url.scheme == "https"
        self._loop = asyncio.get_running_loop()

    def text(self, name: str) -> str:
        return storable(str(self.request.path_params.get(name, self.fields.get(name, "")))).strip()

    def texts(self, name: str) -> list[str]:
        return [storable(text).strip() for text in self.fields.getlist(name)]

    def may(self, role: Role | None) -> bool:
        return role is None or (self.role is not None and self.role.includes(role))

    def may_use(self, address: str, method: str = "GET") -> bool:
        """So that pages offer only what the user's role allows."""
        return self.may(_ROLES[method, urlsplit(address).path])

    def number(self, name: str) -> int | None:
        if not (text := self.text(name)):
            return None
        if not re.fullmatch("[0-9]{1,18}", text):
            raise HTTPException(400, f"The field {name} must be a whole number.")
        return int(text)

    @property
    def zone(self) -> tzinfo:
        """The line's. If it has none, the browser's, which the page's script puts in a cookie."""
        try:
            return ZoneInfo(
                self.config.hours.time_zone or unquote(self.request.cookies.get(_ZONE_COOKIE, "")) or "UTC"
            )
        except (KeyError, ValueError, OSError):
            return UTC

    def wait_for(self, job: Coroutine[Any, Any, T]) -> T:
        return asyncio.run_coroutine_threadsafe(job, self._loop).result()

    def part(self, template: str, status: int = 200, **values: Any) -> Response:
        values |= {"view": self, "zone": self.zone, "token": accounts.form_token(self.session)}
        return HTMLResponse(rendering.render(template, self.config, values), status)

    def alerts(self) -> dict[str, Any]:
        """Whatever needs attention on every page."""
        with self.database.reading() as connection:
            return {
                "switches": read_switches(connection),
                "draft_size": draft_size(connection),
                "overridden_count": len(publications.overridden(connection)),
            }

    def is_new_site(self) -> bool:
        with self.database.reading() as connection:
            return connection.execute(tallies.select().limit(1)).first() is None

    def page(self, template: str, status: int = 200, **values: Any) -> Response:
        """With the menu, the alerts, and the note that the last form left."""
        kind, _, note = unquote(self.request.cookies.get(_NOTE_COOKIE, "")).partition(" ")
        response = self.part(
            template, status, note=note, note_is_error=kind == "error", **self.alerts(), **values
        )
        if note:
            response.delete_cookie(_NOTE_COOKIE)
        return response

    def go_to(self, path: str, note: str = "", kind: str = "done") -> Response:
        response = RedirectResponse(path, 303)
        if note:
            self.set_cookie(response, _NOTE_COOKIE, quote(f"{kind} {note[:400]}"), 30)
        return response

    def set_cookie(self, response: Response, name: str, value: str, seconds: int) -> None:
        response.set_cookie(name, value, seconds, httponly=True, secure=self.is_https, samesite="lax")

    def error_page(self, status: int, message: str) -> Response:
        response = self.part("error.html", status, message=message, code=status)
        response.headers.update(HEADERS)
        return response


Page = Callable[[RequestContext], Response]


_ROLES: dict[tuple[str, str], Role | None] = {}  # by method and path


def get(path: str, page: Page, role: Role | None = Role.VIEWER) -> Route:
    """With no role, it needs no login."""
    return _route(path, "GET", page, role, "", 0)


def post(
    path: str, page: Page, back: str, role: Role | None = Role.SUPERVISOR, most_bytes: int = MAX_FORM_BYTES
) -> Route:
    """A CallsteerError is shown on the page at `back`."""
    return _route(path, "POST", page, role, back, most_bytes)


def _route(path: str, method: str, page: Page, role: Role | None, back: str, most_bytes: int) -> Route:
    _ROLES[method, path] = role

    async def respond(context: RequestContext) -> Response:
        _check_connection(context)
        if role and not await run_in_threadpool(_authenticate, context):
            return _to_login(context, back)
        if not context.may(role):
            raise HTTPException(
                403, f"This needs the role of {role}, and yours is {context.role}. Ask an admin."
            )
        if method == "POST":
            await _read_form(context, needs_token=role is not None)
        return await run_in_threadpool(page, context)

    async def endpoint(request: Request) -> Response:
        context = RequestContext(request)
        try:
            response = await respond(context)
        except CallsteerError as error:
            response = (
                context.go_to(back, str(error), "error") if back else context.error_page(400, str(error))
            )
        except SQLAlchemyError as error:
            log.warning("The console cannot use the database: %s", cause_of(error))
            response = context.error_page(
                503, "The database cannot be used just now. Calls are still routed."
            )
        except ClientDisconnect:
            response = Response(status_code=400)
        response.headers.update(HEADERS)
        return response

    return Route(path, endpoint, methods=[method], max_body_size=most_bytes)


def _check_connection(context: RequestContext) -> None:
    request, node = context.request, context.node
    if not context.is_https and not (context.address and is_loopback(context.address)):
        raise HTTPException(403, "The console needs HTTPS. Open it through its proxy.")
    if request.method == "POST" and _is_cross_site(request):
        raise HTTPException(403, "This request came from another site, so it was refused.")
    if not node.database_is_open or node.database_hangs:
        raise HTTPException(
            503, "The database is not available yet. Calls are routed, and logged when it is."
        )


def _is_cross_site(request: Request) -> bool:
    if site := request.headers.get("sec-fetch-site"):
        return site not in ("same-origin", "none")
    origin = request.headers.get("origin")
    return origin is not None and origin.partition("://")[2] != request.headers.get("host")


def _authenticate(context: RequestContext) -> bool:
    with context.database.reading() as connection:
        if user := accounts.user_of(connection, context.session):
            context.user, context.role = user
    return user is not None


def _to_login(context: RequestContext, back: str) -> Response:
    url = context.request.url
    asked = url.path + (f"?{url.query}" if url.query else "")
    if context.request.method == "POST":  # 307, so that the browser sends the form on
        return RedirectResponse(f"/login/expired?{urlencode({'action': asked, 'next': back})}", 307)
    return context.go_to("/login" if asked == "/" else f"/login?next={quote(asked, safe='')}")


async def _read_form(context: RequestContext, needs_token: bool) -> None:
    """A body that is no form is left in `body`, and its token comes in a header."""
    request = context.request
    body, form = await request.body(), await request.form(max_files=0, max_fields=_MAX_FIELDS)
    context.fields, context.body = form, b"" if form else body
    token = context.text("token") or request.headers.get("x-token", "")
    if needs_token and not hmac.compare_digest(token.encode(), accounts.form_token(context.session).encode()):
        raise HTTPException(
            403, "This form is from an earlier login. Go back, reload the page and try again."
        )


def local_path(path: str) -> str:
    """So that a link to the login page cannot lead on to another site."""
    is_plain = path.startswith("/") and not path.startswith("//") and "\\" not in path and path.isprintable()
    return path if is_plain else "/"


def audio_response(context: RequestContext, wav: bytes) -> Response:
    """Browsers seek, and Safari plays, only where parts can be asked for."""
    headers = {"Accept-Ranges": "bytes"}
    wanted = re.fullmatch(r"bytes=([0-9]{1,12})-([0-9]{0,12})", context.request.headers.get("range", ""))
    first, last = (int(wanted[1]), min(int(wanted[2] or len(wav)), len(wav) - 1)) if wanted else (0, -1)
    if first > last:
        return Response(wav, headers=headers, media_type="audio/wav")
    headers["Content-Range"] = f"bytes {first}-{last}/{len(wav)}"
    return Response(wav[first : last + 1], 206, headers, "audio/wav")
