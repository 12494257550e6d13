"""Logging in, the users, and who changed what."""

import threading
import time
from collections import deque

import sqlalchemy as sa
from starlette.responses import Response

from engine.errors import CallsteerError
from ivr.calllog.reading import END_OF_TIME
from ivr.calllog.schema import changes
from ivr.console import accounts
from ivr.console.request_context import SESSION_COOKIE, RequestContext, get, local_path, post

PAGE = 100
MAX_FAILURES = 10
_FAILURE_SECONDS = 300


class LoginThrottle:
    """Checks one password at a time, and none from an address that has lately sent many wrong ones."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._failures: deque[tuple[float, str]] = deque(maxlen=10_000)

    def check(self, context: RequestContext, name: str, password: str) -> None:
        address = context.request.client.host if context.request.client else ""
        with self._lock:
            since = time.monotonic() - _FAILURE_SECONDS
            if sum(when > since and source == address for when, source in self._failures) >= MAX_FAILURES:
                raise CallsteerError("Too many wrong passwords. Wait five minutes.")
            if not accounts.is_password(context.database, name, password):
                self._failures.append((time.monotonic(), address))
                raise CallsteerError("The name or the password is wrong.")


def login_form(context: RequestContext, error: str = "") -> Response:
    is_new = (context.database.folder / accounts.PASSWORD_FILE).exists()
    return context.part("login.html", 401 if error else 200, error=error, is_new=is_new)


def _with_session(context: RequestContext, name: str, response: Response) -> Response:
    token = accounts.begin_session(context.database, name)
    context.set_cookie(response, SESSION_COOKIE, token, accounts.SESSION_SECONDS)
    return response


def log_in(context: RequestContext) -> Response:
    name = accounts.canonical(context.text("name"))
    try:
        context.request.app.state.login_throttle.check(context, name, context.text("password"))
    except CallsteerError as error:
        return login_form(context, str(error))
    return _with_session(context, name, context.go_to(local_path(context.text("next"))))


def log_out(context: RequestContext) -> Response:
    accounts.end_session(context.database, context.session)
    response = context.go_to("/login")
    response.delete_cookie(SESSION_COOKIE)
    return response


def users(context: RequestContext) -> Response:
    with context.database.reading() as connection:
        return context.page(
            "users.html", names=accounts.names(connection), shortest=accounts.MIN_PASSWORD_LENGTH
        )


def add(context: RequestContext) -> Response:
    name = accounts.canonical(context.text("name"))
    accounts.add(context.database, name, context.text("password"), context.user)
    return context.go_to("/users", f"Added {name}.")


def remove(context: RequestContext) -> Response:
    accounts.remove(context.database, context.text("name"), context.user)
    return context.go_to("/users", f"Removed {context.text('name')}.")


def change_password(context: RequestContext) -> Response:
    context.request.app.state.login_throttle.check(context, context.user, context.text("current"))
    accounts.set_password(context.database, context.user, context.text("password"))
    note = "Your password is changed, and you are logged out everywhere else."
    return _with_session(context, context.user, context.go_to("/users", note))


def history(context: RequestContext) -> Response:
    query = changes.select().where(changes.c.number < (context.number("before") or END_OF_TIME))
    if not context.text("labels"):
        query = query.where(sa.not_(changes.c.description.startswith("Labelled ")))
    with context.database.reading() as connection:
        rows = connection.execute(query.order_by(changes.c.number.desc()).limit(PAGE + 1)).all()
    return context.page(
        "changes.html", changes=rows[:PAGE], older=rows[PAGE - 1].number if len(rows) > PAGE else None
    )


ROUTES = [
    get("/login", login_form, public=True),
    post("/login", log_in, back="/", public=True),
    post("/logout", log_out, back="/"),
    get("/users", users),
    post("/users/add", add, back="/users"),
    post("/users/remove", remove, back="/users"),
    post("/users/password", change_password, back="/users"),
    get("/changes", history),
]
