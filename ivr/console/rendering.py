"""Templates, and the words in which pages say things. Every value is escaped."""

import time
from datetime import datetime
from typing import Any

import jinja2
from jinja2.runtime import Context

from engine.decision import OUT_OF_SCOPE
from ivr.calllog import model_registry
from ivr.calllog.record import MESSAGE, CallResult, disposition
from ivr.config.sections import Config

RESULTS = {
    CallResult.DIRECT: "Straight through",
    CallResult.ASSISTED: "After a question",
    CallResult.OPERATOR: "Operator",
    CallResult.URGENT: "Urgent",
    CallResult.CLOSED: "Closed",
    CallResult.ABANDONED: "Hung up",
    CallResult.FAILED: "Transfer failed",
}
DISPOSITIONS: dict[str, str] = {
    CallResult.DIRECT: "Transferred at once",
    CallResult.ASSISTED: "Transferred after a question",
    MESSAGE: "Answered by a message",
    **{
        result: name
        for result, name in RESULTS.items()
        if result not in (CallResult.DIRECT, CallResult.ASSISTED)
    },
}
ACTIONS = {
    "greet": "Greeting",
    "repeat": "Repeating",
    "reprompt": "Asking again",
    "confirm": "Asking to confirm",
    "help": "Listing the options",
    "choose": "Offering a choice",
    "menu": "Keypad menu",
    "message": "Playing a message",
    "collect": "Asking for a number",
    "read_back": "Reading a number back",
    "transfer": "Transferring",
    "confirm_person": "Asking to confirm a person",
    "choose_person": "Offering a choice of people",
    "not_listed": "Asking for a name again",
    "person": "Transferring to a person",
    "urgent": "Urgent transfer",
    "operator": "To the operator",
    "closed": "Closed",
    "goodbye": "Saying goodbye",
}
OUTCOMES = {
    "referred": "The phone system reported the transfer as done",
    "bridged": "Answered, and connected through Callsteer",
    "unknown": "Handed to the phone system, which did not say whether anybody answered",
    "abandoned": "The caller hung up during the transfer",
    "failed": "Nobody took the transfer",
    "nowhere": "No phone system is configured, so the caller was only told the extension",
}


def service_name(config: Config, label: str | None) -> str:
    if label is None:
        return "Can't tell"
    if label == OUT_OF_SCOPE:
        return "No service fits"
    name = config.spoken_name(label) if label in config.services else label
    return name[:1].upper() + name[1:]


@jinja2.pass_context
def _service(context: Context, label: str | None) -> str:
    return service_name(context["config"], label)


@jinja2.pass_context
def _when(context: Context, seconds: float) -> str:
    moment, now = datetime.fromtimestamp(seconds, context["zone"]), datetime.now(context["zone"])
    day = "Today" if moment.date() == now.date() else f"{moment.day} {moment:%b}"
    return f"{day}{f' {moment.year}' * (moment.year != now.year)}, {moment:%H:%M}"


def percent(share: float | None, decimals: int = 0) -> str:
    if share is None:
        return "\N{EN DASH}"
    return f"{100 * share:.{decimals}f}%"


def _duration(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(max(round(seconds), 0), 60))


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


_ENVIRONMENT = jinja2.Environment(
    loader=jinja2.PackageLoader("ivr.console"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_ENVIRONMENT.filters |= {
    "service": _service,
    "when": _when,
    "percent": percent,
    "duration": _duration,
    "plural": plural,
    "thousands": "{:,}".format,
    "model_title": model_registry.title,
}
_ENVIRONMENT.globals |= {
    "RESULTS": RESULTS,
    "DISPOSITIONS": DISPOSITIONS,
    "disposition": disposition,
    "ACTIONS": ACTIONS,
    "OUTCOMES": OUTCOMES,
    "OUT_OF_SCOPE": OUT_OF_SCOPE,
}


def render(template: str, config: Config, values: dict[str, Any]) -> str:
    return _ENVIRONMENT.get_template(template).render(values, config=config, now=time.time())
