"""Opening hours and holidays, of the line and of each dialled number."""

from ivr.console.line_fields import FormSection, hours_fields
from ivr.console.line_forms import LineForm, form_routes
from ivr.console.request_context import RequestContext
from ivr.control.draft import Draft


def _form(context: RequestContext, draft: Draft) -> LineForm:
    sections = [
        FormSection(
            "", hours_fields(("hours",), "closed"), "A service can have hours of its own, on its page."
        )
    ]
    for dialled in draft.data.get("numbers", {}):
        fields = hours_fields(("numbers", dialled, "hours"), f"closed.{dialled}")
        sections.append(FormSection(f"For callers who dial {dialled}", fields, folded=True))
    return LineForm("Hours and holidays", sections, "/hours")


ROUTES = form_routes("/hours", _form, "/hours")
