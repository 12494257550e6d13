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
from ivr.console.visit import SESSION_COOKIE, Visit, get, local_path, post

PAGE = 100
MOST_FAILURES = 10
_FAILURE_SECONDS = 300


class Doorkeeper:
    """Checks one password at a time, and none from an address that has lately sent many wrong ones."""

    def __init__(self) -> None:
        self._turn = threading.Lock()
        self._failures: deque[tuple[float, str]] = deque(maxlen=10_000)

    def check(self, visit: Visit, name: str, password: str) -> None:
        address = visit.request.client.host if visit.request.client else ""
        with self._turn:
            since = time.monotonic() - _FAILURE_SECONDS
            if sum(when > since and whence == address for when, whence in self._failures) >= MOST_FAILURES:
                raise CallsteerError("Too many wrong passwords. Wait five minutes.")
            if not accounts.is_password(visit.database, name, password):
                self._failures.append((time.monotonic(), address))
                raise CallsteerError("The name or the password is wrong.")


def login_form(visit: Visit, error: str = "") -> Response:
    is_new = (visit.database.folder / accounts.PASSWORD_FILE).exists()
    return visit.part("login.html", 401 if error else 200, error=error, is_new=is_new)


def _with_session(visit: Visit, name: str, response: Response) -> Response:
    token = accounts.begin_session(visit.database, name)
    visit.set_cookie(response, SESSION_COOKIE, token, accounts.SESSION_SECONDS)
    return response


def log_in(visit: Visit) -> Response:
    name = accounts.canonical(visit.text("name"))
    try:
        visit.request.app.state.doorkeeper.check(visit, name, visit.text("password"))
    except CallsteerError as error:
        return login_form(visit, str(error))
    return _with_session(visit, name, visit.go_to(local_path(visit.text("next"))))


def log_out(visit: Visit) -> Response:
    accounts.end_session(visit.database, visit.session)
    response = visit.go_to("/login")
    response.delete_cookie(SESSION_COOKIE)
    return response


def users(visit: Visit) -> Response:
    with visit.database.reading() as connection:
        return visit.page("users.html", names=accounts.names(connection), shortest=accounts.SHORTEST_PASSWORD)


def add(visit: Visit) -> Response:
    name = accounts.canonical(visit.text("name"))
    accounts.add(visit.database, name, visit.text("password"), visit.user)
    return visit.go_to("/users", f"Added {name}.")


def remove(visit: Visit) -> Response:
    accounts.remove(visit.database, visit.text("name"), visit.user)
    return visit.go_to("/users", f"Removed {visit.text('name')}.")


def change_password(visit: Visit) -> Response:
    visit.request.app.state.doorkeeper.check(visit, visit.user, visit.text("current"))
    accounts.set_password(visit.database, visit.user, visit.text("password"))
    note = "Your password is changed, and you are logged out everywhere else."
    return _with_session(visit, visit.user, visit.go_to("/users", note))


def history(visit: Visit) -> Response:
    query = changes.select().where(changes.c.number < (visit.number("before") or END_OF_TIME))
    if not visit.text("labels"):
        query = query.where(sa.not_(changes.c.description.startswith("Labelled ")))
    with visit.database.reading() as connection:
        rows = connection.execute(query.order_by(changes.c.number.desc()).limit(PAGE + 1)).all()
    return visit.page(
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
