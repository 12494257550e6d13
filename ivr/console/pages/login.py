"""Logging in and out. A form that was sent after its login had expired is kept, and offered again."""

from urllib.parse import parse_qsl, urlencode

from starlette.responses import Response

from engine.errors import CallsteerError
from ivr.console import accounts
from ivr.console.accounts import Role
from ivr.console.login_throttle import check_password
from ivr.console.request_context import (
    MAX_LARGE_FORM_BYTES,
    SESSION_COOKIE,
    RequestContext,
    get,
    local_path,
    post,
)


def login_form(context: RequestContext, error: str = "", **carried: str) -> Response:
    is_new = (context.database.folder / accounts.PASSWORD_FILE).exists()
    carried = carried or {name: context.text(name) for name in ("next", "action", "unsent", "name")}
    return context.part("login.html", 401 if error else 200, error=error, is_new=is_new, carried=carried)


def expired(context: RequestContext) -> Response:
    query = context.request.query_params
    fields = [(name, value) for name, value in context.fields.multi_items() if name != "token"]
    # A password is never written back into a page.
    action = (
        "" if "password" in context.fields or query.get("action") == "/logout" else query.get("action", "")
    )
    error = "Your login had expired, so that was not done. Log in, and you can send it again."
    return login_form(
        context, error, next=query.get("next", ""), action=action, unsent=urlencode(fields) if action else ""
    )


def with_cookie(context: RequestContext, response: Response) -> Response:
    context.set_cookie(response, SESSION_COOKIE, context.session, accounts.SESSION_SECONDS)
    return response


def log_in(context: RequestContext) -> Response:
    name = context.text("name")
    try:
        check_password(context.database, name, context.text("password"), context.address)
    except CallsteerError as error:
        return login_form(context, str(error))
    context.session, back = accounts.begin_session(context.database, name), local_path(context.text("next"))
    if not (action := context.text("action")):
        return with_cookie(context, context.go_to(back))
    fields = parse_qsl(context.text("unsent"), keep_blank_values=True)
    return with_cookie(
        context, context.part("resend.html", action=local_path(action), back=back, fields=fields)
    )


def log_out(context: RequestContext) -> Response:
    accounts.end_session(context.database, context.session)
    response = context.go_to("/login")
    response.delete_cookie(SESSION_COOKIE)
    return response


ROUTES = [
    get("/login", login_form, role=None),
    # The unsent form inside it is encoded twice.
    post("/login", log_in, back="/", role=None, most_bytes=3 * MAX_LARGE_FORM_BYTES),
    post("/login/expired", expired, back="/", role=None, most_bytes=MAX_LARGE_FORM_BYTES),
    post("/logout", log_out, back="/", role=Role.VIEWER),
]
