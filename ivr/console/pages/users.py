"""The users, and who changed what."""

import sqlalchemy as sa
from starlette.responses import Response

from engine.errors import CallsteerError
from ivr.calllog.schema import changes
from ivr.console import accounts, paging
from ivr.console.accounts import Role, User
from ivr.console.login_throttle import check_password
from ivr.console.pages.login import with_cookie
from ivr.console.request_context import RequestContext, get, post

PAGE = 100


def users(context: RequestContext) -> Response:
    with context.database.reading() as connection:
        everyone = accounts.everyone(connection) if context.may(Role.ADMIN) else []
    return context.page("users.html", users=everyone, roles=list(Role), shortest=accounts.MIN_PASSWORD_LENGTH)


def _user_in(context: RequestContext) -> User:
    if context.text("role") not in list(Role):
        raise CallsteerError("Choose a role.")
    return User(" ".join(context.text("name").split()), Role(context.text("role")))


def _new_password(context: RequestContext) -> str:
    if context.text("password") != context.text("again"):
        raise CallsteerError("The two passwords differ, so nothing was changed.")
    return context.text("password")


def add(context: RequestContext) -> Response:
    user = _user_in(context)
    accounts.add(context.database, user, _new_password(context), context.user)
    return context.go_to("/users", f"Added {user.name}.")


def remove(context: RequestContext) -> Response:
    accounts.remove(context.database, context.text("name"), context.user)
    return context.go_to("/users", f"Removed {context.text('name')}.")


def change_role(context: RequestContext) -> Response:
    user = _user_in(context)
    accounts.set_role(context.database, user, context.user)
    return context.go_to("/users", f"{user.name} now has the role of {user.role}.")


def reset_password(context: RequestContext) -> Response:
    name = context.text("name")
    if accounts.canonical(name) == accounts.canonical(context.user):
        raise CallsteerError("To change your own password, give the present one.")
    accounts.set_password(context.database, name, _new_password(context), context.user)
    return context.go_to("/users", f"{name} has the new password, and is logged out everywhere.")


def change_password(context: RequestContext) -> Response:
    password = _new_password(context)
    check_password(context.database, context.user, context.text("current"), context.address)
    accounts.set_password(context.database, context.user, password, context.user)
    note = "Your password is changed, and you are logged out everywhere else."
    context.session = accounts.begin_session(context.database, context.user)
    return with_cookie(context, context.go_to("/users", note))


def history(context: RequestContext) -> Response:
    query = changes.select().where(changes.c.number < paging.before(context))
    if not context.text("labels"):
        query = query.where(sa.not_(changes.c.description.startswith("Labelled ")))
    with context.database.reading() as connection:
        rows = connection.execute(query.order_by(changes.c.number.desc()).limit(PAGE + 1)).all()
    return context.page("changes.html", changes=rows[:PAGE], links=paging.links(context, rows, PAGE))


ROUTES = [
    get("/users", users),
    post("/users/add", add, back="/users", role=Role.ADMIN),
    post("/users/remove", remove, back="/users", role=Role.ADMIN),
    post("/users/role", change_role, back="/users", role=Role.ADMIN),
    post("/users/reset", reset_password, back="/users", role=Role.ADMIN),
    post("/users/password", change_password, back="/users", role=Role.VIEWER),
    get("/changes", history),
]
