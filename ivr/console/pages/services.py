"""The line's services: listing, editing, adding, removing, closing and reopening them."""

import re
from typing import Any

from starlette.exceptions import HTTPException
from starlette.responses import Response

from engine.errors import CallsteerError
from engine.labelled import label_key
from engine.library.topics import COMMON, TRADES, load_topics
from ivr.config.overlay import value_at
from ivr.config.setup import InvalidEditsError
from ivr.console import line_forms
from ivr.console.accounts import Role
from ivr.console.line_fields import Control, FormField, FormSection, as_items, hours_fields
from ivr.console.line_forms import LineForm, Values, form_routes, plain
from ivr.console.request_context import RequestContext, get, post
from ivr.control.draft import Draft

_TARGETS_HINT = "An extension, a number or a SIP URI. Several, with commas between, are tried in order."
_OPERATOR = FormField(("operator",), "Target", Control.TARGETS, _TARGETS_HINT)


def _title(label: str, service: dict[str, Any]) -> str:
    name: str = service.get("name") or label.replace("_", " ")
    return name[:1].upper() + name[1:]


_SETTINGS = {
    "name": ("Name", Control.TEXT, "As callers hear it: “Is that about …?”"),
    "extension": ("Target", Control.TARGETS, _TARGETS_HINT),
    "message": (
        "Message",
        Control.SPOKEN,
        "Played before the transfer. With no target, it is the whole answer.",
    ),
    "key": ("Keypad key", Control.TEXT, "From 1 to 99, if it should have one."),
    "like": (
        "Library topics",
        Control.LINES,
        "It also learns from these. Left empty, a plain match is found by itself; none refuses that.",
    ),
    "examples": (
        "Examples",
        Control.LINES,
        "What callers say, one a line. Leave out anything personal: erasing a caller does not reach these.",
    ),
}


def _fields(label: str) -> dict[str, FormField]:
    return {
        setting: FormField(("services", label, setting), *details, prompt=f"{setting}.{label}", key=setting)
        for setting, details in _SETTINGS.items()
    }


def services(context: RequestContext) -> Response:
    with context.database.reading() as connection:
        draft = Draft(connection, context.node.setup)
    live, drafted = draft.live.overlay.data["services"], draft.data["services"]
    rows = [
        {
            "label": label,
            "title": _title(label, service),
            "service": service,
            "target": _fields(label)["extension"].shown({"services": {label: service}}),
            "examples": len(as_items(service.get("examples"))),
            "state": "Removed"
            if label not in drafted
            else "New"
            if label not in live
            else "Changed" * (service != live[label]),
        }
        for label, service in (live | drafted).items()
    ]
    return context.page("services.html", rows=rows, operator=_OPERATOR.shown(draft.data))


def _service_form(context: RequestContext, draft: Draft) -> LineForm:
    label = context.text("service")
    if not (service := draft.data["services"].get(label)):
        raise HTTPException(404, "There is no such service. It may have been removed in the draft.")
    hours = hours_fields(("services", label, "hours"), f"service_closed.{label}")
    sections = (
        FormSection("", list(_fields(label).values())),
        FormSection("Its own hours", hours, folded=True),
    )
    return LineForm(_title(label, service), sections, "/services", "service.html", {"service": label})


def _new_service_form(context: RequestContext, draft: Draft) -> LineForm:
    name = context.text("name")
    label, problem = label_key(re.sub(r"[^\w\s-]", "", name).strip()), ""
    existing = (draft.data["services"] | draft.live.overlay.data["services"]).items()
    if any(label == label_key(own) or name.casefold() == _title(own, s).casefold() for own, s in existing):
        label, problem = "", "There is a service of this name already."

    def named(values: Values) -> Values:
        if not label:
            raise InvalidEditsError([(("services", label, "name"), problem or "A service needs a name.")])
        return {("services", label): {"name": name}} | values

    prefilled = {"name": name, "like": context.text("like"), "examples": "\n".join(context.texts("example"))}
    sections = [FormSection("", list(_fields(label).values()))]
    return LineForm("New service", sections, "/services", completed=named, prefilled=prefilled)


def library(context: RequestContext) -> Response:
    """One trade at a time, at first that of the topics which the line names most."""
    with context.database.reading() as connection:
        drafted = Draft(connection, context.node.setup).data["services"]
    used = {key for own in drafted.values() for key in (own.get("name") or "", *as_items(own.get("like")))}
    trades, wanted = (*TRADES, COMMON), context.text("q").casefold()
    trade = context.text("trade") or max(
        trades, key=lambda trade: sum(key.startswith(f"{trade}/") for key in used)
    )
    topics = [
        topic
        for topic in load_topics().values()
        if (wanted in " ".join((topic.name, *topic.keywords)).casefold() if wanted else topic.trade == trade)
    ]
    return context.page(
        "library.html", topics=topics, used=used, trades=trades, chosen="" if wanted else trade
    )


def remove(context: RequestContext) -> Response:
    label = context.text("service")
    with context.database.writing() as connection:
        draft = Draft(connection, context.node.setup)
        values: Values = {("services", label): None}
        for dialled in draft.data.get("numbers", {}):
            offered = as_items(value_at(draft.data, place := ("numbers", dialled, "services")))
            if offered == [label]:
                raise CallsteerError(f"This is the only service on {dialled}, so it cannot be removed here.")
            if label in offered:
                values[place] = [other for other in offered if other != label]
        if list(draft.data["services"]) == [label]:
            raise CallsteerError("A line needs at least one service.")
        draft.change(values, context.user, may_add_targets=False)
    return context.go_to("/services", "Removed in the draft.")


def _set_closed(context: RequestContext, message: str | None, note: str) -> Response:
    label = context.text("service")
    with context.database.writing() as connection:
        draft = Draft(connection, context.node.setup)
        if label not in draft.live.config.services:
            raise CallsteerError("This service is not on the live line.")
        try:
            draft.publish_at_once(("services", label, "closed"), message, context.user)
        except InvalidEditsError as error:
            raise CallsteerError(f"Check the message. {plain(error.problems[0][1])}") from None
    context.node.changed.set()
    return context.go_to("/services", f"{note} New calls follow it within a few seconds.")


def close(context: RequestContext) -> Response:
    return _set_closed(context, " ".join(context.text("message").split()), "Closed.")


ROUTES = [
    get("/services", services),
    get("/services/library", library, Role.SUPERVISOR),
    *form_routes("/services/edit", _service_form, "/services"),
    *form_routes("/services/new", _new_service_form, "/services", Role.SUPERVISOR),
    *form_routes(
        "/services/operator",
        lambda *_: LineForm("Operator", [FormSection("", [_OPERATOR])], "/services"),
        "/services",
    ),
    # A form, so that callers' words stay out of addresses and proxies' logs.
    post(
        "/services/from-topic",
        lambda context: line_forms.show(context, _new_service_form, "/services/new"),
        "/topics",
    ),
    post("/services/remove", remove, back="/services"),
    post("/services/close", close, back="/services"),
    post("/services/reopen", lambda context: _set_closed(context, None, "Reopened."), back="/services"),
]
