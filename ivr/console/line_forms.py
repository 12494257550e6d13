"""A form that edits the draft. Only the fields that the user changed are saved, and nothing typed is lost."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, NamedTuple
from zoneinfo import available_timezones

from starlette.responses import Response
from starlette.routing import Route

from engine.files import digest
from ivr.config.overlay import Place, value_at
from ivr.config.setup import InvalidEditsError
from ivr.console.accounts import Role
from ivr.console.line_fields import DAYS, FormField, FormSection
from ivr.console.request_context import MAX_LARGE_FORM_BYTES, RequestContext, get, post
from ivr.control.draft import Draft

Values = dict[Place, Any]


class LineForm(NamedTuple):
    title: str
    sections: Sequence[FormSection]
    then: str  # the page to show once it is saved
    template: str = "line_form.html"
    hidden: dict[str, str] = {}  # noqa: RUF012
    # Turns what was changed into what is saved. It may raise InvalidEditsError.
    completed: Callable[[Values], Values] = dict
    prefilled: dict[str, str] = {}  # noqa: RUF012

    @property
    def fields(self) -> list[FormField]:
        return [field for section in self.sections for field in section.fields]


FormMaker = Callable[[RequestContext, Draft], LineForm]


def form_routes(path: str, make: FormMaker, back: str, role: Role = Role.VIEWER) -> list[Route]:
    def save(context: RequestContext) -> Response:
        with context.database.writing() as connection:
            draft = Draft(connection, context.node.setup)
            form = make(context, draft)
            typed = _changed_texts(context, form)
            errors = _conflicts(context, form, draft, typed) or _save(context, form, draft, typed)
        if errors:
            return _page(context, form, draft, path, typed, errors)
        return context.go_to(form.then, "Saved in the draft." if typed else "Nothing was changed.")

    return [
        get(path, lambda context: show(context, make, path), role),
        post(path, save, back, most_bytes=MAX_LARGE_FORM_BYTES),
    ]


def show(context: RequestContext, make: FormMaker, action: str) -> Response:
    with context.database.reading() as connection:
        draft = Draft(connection, context.node.setup)
    form = make(context, draft)
    return _page(context, form, draft, action, form.prefilled, {})


def _changed_texts(context: RequestContext, form: LineForm) -> dict[str, str]:
    """Each field comes with a digest of what its page showed."""
    sent = [field for field in form.fields if field.name in context.fields]
    typed = {field.name: field.tidied("\n".join(context.texts(field.name))) for field in sent}
    return {name: text for name, text in typed.items() if digest(text) != context.text(f"seen-{name}")}


def _conflicts(
    context: RequestContext, form: LineForm, draft: Draft, typed: dict[str, str]
) -> dict[str, str]:
    errors = {}
    for field in form.fields:
        now = field.shown(draft.data)
        if now != typed.get(field.name, now) and digest(now) != context.text(f"seen-{field.name}"):
            theirs = "; ".join(now.splitlines()) or "nothing"
            errors[field.name] = (
                f"Somebody has meanwhile changed this to: {theirs}. Save again to replace that."
            )
    return errors


def _save(context: RequestContext, form: LineForm, draft: Draft, typed: dict[str, str]) -> dict[str, str]:
    """Returns what is wrong, by field."""
    values = {}
    for field in form.fields:
        if field.name in typed:
            value = field.parsed(typed[field.name], draft.data)
            # A prompt cannot be left out: emptied, it is the files' own again.
            values[field.place] = value or (field.default and value_at(draft.live.overlay.base, field.place))
    try:
        if values := form.completed(values):
            draft.change(values, context.user, may_add_targets=context.may(Role.ADMIN))
    except InvalidEditsError as error:
        errors: dict[str, str] = {}
        for location, problem in error.problems:
            name = next(
                (field.name for field in form.fields if location[: len(field.place)] == field.place), ""
            )
            errors[name] = f"{errors.get(name, '')} {plain(problem)}".strip()
        return errors
    return {}


def plain(problem: str) -> str:
    """Without the YAML in which a message to the file's owner gives its cure."""
    problem = re.sub(r"`\w+: ([^`]+)`|`(\w+):`", lambda match: match[1] or match[2], problem)
    return problem[:1].upper() + problem[1:] if problem.split(" ")[0] in _SENTENCE_OPENINGS else problem


_SENTENCE_OPENINGS = ("this", "there", "callers", "hours")  # anything else may be a name


def _page(
    context: RequestContext,
    form: LineForm,
    draft: Draft,
    action: str,
    typed: dict[str, str],
    errors: dict[str, str],
) -> Response:
    shown = {field.name: field.shown(draft.data) for field in form.fields}
    return context.page(
        form.template,
        400 if errors else 200,
        form=form,
        draft=draft,
        action=action,
        texts=shown | typed,
        seen={name: digest(text) for name, text in shown.items()},
        changed={
            field.name for field in form.fields if shown[field.name] != field.shown(draft.live.overlay.data)
        },
        errors=errors,
        days=DAYS,
        zones=_zones,
    )


@cache
def _zones() -> list[str]:
    return sorted(zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc/"))
