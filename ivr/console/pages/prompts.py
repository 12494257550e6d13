"""What Callsteer says."""

from ivr.config.wording import default_prompts
from ivr.console.line_fields import Control, FormField, FormSection
from ivr.console.line_forms import LineForm, form_routes
from ivr.console.request_context import RequestContext
from ivr.control.draft import Draft

_LABELS = {
    "recording": "Notice that calls are recorded",
    "hello": "When the caller only says hello",
    "reprompt": "When the caller was not understood",
    "no_input": "When the caller says nothing",
    "refused": "After a no",
    "confirm": "Asking to confirm",
    "confirm_help": "Help with confirming",
    "either": "A choice, first part",
    "or": "A choice, last part",
    "choice_help": "Help with a choice",
    "anything_else": "After a message",
    "go_on": "When there is something else",
    "announce": "Before a transfer",
    "operator": "Before the operator",
    "urgent": "Before an urgent transfer",
    "reason": "Whisper to the agent",
    "nowhere": "With no phone system configured",
    "second_reason": "Whisper about a second request",
    "choice_of_three_help": "Help with a choice of three",
    "announce_person": "Before a transfer to a person",
    "confirm_person": "Asking to confirm a person",
    "either_person": "A choice of people, first part",
    "or_person": "A choice of people, last part",
    "in_department": "A person with their department",
    "on_extension": "A person with their extension",
    "which_department": "Asking for the department",
    "whole_name": "Asking for the whole name",
    "not_listed": "When a name is not listed",
    "refused_person": "After a no to a person",
    "digit": "Each digit that is read out",
    "dialling": "Before a transfer to an extension",
    "heard_extension": "Reading back an extension",
    "heard_number": "Reading back a number",
    "refused_extension": "After a no to an extension",
    "is_that_right": "After reading back",
    "number_again": "When a number was not understood",
    "number_refused": "After a no to a number",
    "take_your_time": "While the caller looks for a number",
    "without_number": "Going on without a number",
    "menu": "Keypad menu",
    "menu_instead": "Keypad menu, after two failures",
    "menu_item": "Keypad menu, each service",
    "menu_operator": "Keypad menu, the operator",
    "closed": "Closed, unless Hours has a message",
    "closed_now": "Closed by the switch",
    "service_closed": "Outside a service's own hours",
    "closed_greeting": "Before the greeting, while closed",
    "after_hours": "Before a transfer while closed",
    "closed_but_urgent": "Closed, but urgent calls are taken",
}


def _field(name: str, default: tuple[str, ...]) -> FormField:
    label = _LABELS.get(name, name.replace("_", " ").capitalize())
    control, hint = (
        (Control.SPOKEN_LINES, "One line for each try.") if len(default) > 1 else (Control.SPOKEN, "")
    )
    return FormField(("prompts", name), label, control, hint, default, prompt=name)


def _form(context: RequestContext, draft: Draft) -> LineForm:
    fields = [_field(name, default) for name, default in default_prompts().items()]
    hint = "Words in braces, such as {service}, are filled in for each call. Empty a box to get the original back."
    greetings = [
        FormField(
            ("numbers", dialled, "greeting"),
            f"For callers who dial {dialled}",
            Control.SPOKEN,
            prompt=f"greeting.{dialled}",
        )
        for dialled in draft.data.get("numbers", {})
    ]
    own = [FormSection("Greetings by dialled number", greetings)] if greetings else []
    return LineForm("Prompts", [*own, FormSection("", fields, hint)], "/prompts")


ROUTES = form_routes("/prompts", _form, "/prompts")
