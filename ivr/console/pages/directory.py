"""The people whom callers can ask for by name."""

from itertools import count
from urllib.parse import urlencode

from starlette.exceptions import HTTPException
from starlette.responses import Response

from engine.errors import CallsteerError
from ivr.config.directory import REMOVED
from ivr.config.overlay import PEOPLE, Data, value_at
from ivr.config.setup import InvalidEditsError
from ivr.console.accounts import Role
from ivr.console.line_fields import FormField, FormSection
from ivr.console.line_forms import LineForm, Values, form_routes
from ivr.console.request_context import RequestContext, get, post
from ivr.control.draft import Draft

PAGE = 50
_COLUMNS = {
    "name": ("Name", "As callers say it: first name, then surname."),
    "extension": ("Extension", "An extension, a number or a SIP URI."),
    "department": ("Department", "Tells namesakes apart."),
    "also": ("Other names", "Such as a former surname, with semicolons between."),
}


def _people(data: Data) -> Data:
    return {key: row for key, row in (value_at(data, PEOPLE) or {}).items() if row != REMOVED}


def directory(context: RequestContext) -> Response:
    with context.database.reading() as connection:
        draft = Draft(connection, context.node.setup)
    live, drafted = _people(draft.live.overlay.data), _people(draft.data)
    wanted, skipped = context.text("q").casefold().split(), context.number("skip") or 0
    rows = [
        (
            key,
            row,
            "Removed" if key not in drafted else "New" if key not in live else "Changed" * (row != live[key]),
        )
        for key, row in (live | drafted).items()
        if not wanted or all(word in " ".join(filter(None, row.values())).casefold() for word in wanted)
    ]
    rows.sort(key=lambda row: (not row[2], row[1]["name"].casefold()))
    starts = {"Previous": skipped - PAGE, "Next": skipped + PAGE}
    links = {
        name: f"/directory?{urlencode({'q': context.text('q'), 'skip': start})}"
        for name, start in starts.items()
        if 0 <= start < len(rows)
    }
    return context.page(
        "directory.html", rows=rows[skipped : skipped + PAGE], matching=len(rows), links=links
    )


def _section(key: str) -> FormSection:
    fields = [FormField((*PEOPLE, key, c), label, hint=hint, key=c) for c, (label, hint) in _COLUMNS.items()]
    return FormSection("", fields)


def _required(key: str, values: Values, missing: object) -> None:
    places = [(*PEOPLE, key, column) for column in ("name", "extension")]
    if problems := [(place, "This cannot be empty.") for place in places if not values.get(place, missing)]:
        raise InvalidEditsError(problems)


def _person_form(context: RequestContext, draft: Draft) -> LineForm:
    if not (row := _people(draft.data).get(key := context.text("person"))):
        raise HTTPException(404, "There is no such person. They may have been removed in the draft.")

    def completed(values: Values) -> Values:
        _required(key, values, missing="unchanged")
        return {
            place: value or "" for place, value in values.items()
        }  # None would let the file's show through

    return LineForm(row["name"], [_section(key)], "/directory", "person.html", {"person": key}, completed)


def _new_person_form(context: RequestContext, draft: Draft) -> LineForm:
    name, taken = " ".join(context.text("name").split()), value_at(draft.data, PEOPLE) or {}
    key = next(key for n in count(1) if (key := name if n == 1 else f"{name} #{n}") not in taken)

    def completed(values: Values) -> Values:
        _required(key, values, missing=None)
        row = {place[-1]: value for place, value in values.items()}
        if row in taken.values():
            raise InvalidEditsError([((*PEOPLE, key, "name"), "This person is listed already.")])
        return {(*PEOPLE, key): row}

    return LineForm("New person", [_section(key)], "/directory", completed=completed)


def remove(context: RequestContext) -> Response:
    key = context.text("person")
    with context.database.writing() as connection:
        draft = Draft(connection, context.node.setup)
        if key not in _people(draft.data):
            raise CallsteerError("This person has been removed already.")
        is_in_files = key in _people(draft.live.overlay.base)
        draft.change({(*PEOPLE, key): REMOVED if is_in_files else None}, context.user, may_add_targets=False)
    return context.go_to("/directory", "Removed in the draft.")


ROUTES = [
    get("/directory", directory),
    *form_routes("/directory/edit", _person_form, "/directory"),
    *form_routes("/directory/new", _new_person_form, "/directory", Role.SUPERVISOR),
    post("/directory/remove", remove, back="/directory"),
]
