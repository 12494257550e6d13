"""How ready a line is, in plain words: for `check`, and for a draft in the console."""

from statistics import fmean
from typing import TYPE_CHECKING

from engine.library.topics import load_topics
from ivr.config.setup import Setup

if TYPE_CHECKING:
    from engine.model import Readiness
    from engine.router import Router

_WEAK = 0.5  # the share straight through, below which a service needs something
_ENOUGH_EXAMPLES = 15
_MOST_LISTED = 12


def report(setup: Setup, router: "Router") -> list[str]:
    lines = _outlook(router.readiness) + _needs(router.readiness)
    unnamed = {
        service: keys
        for service, keys in router.library.matches.items()
        if not setup.config.services[service].like
    }
    lines += [f"{service} borrows examples from {', '.join(keys)}." for service, keys in unnamed.items()]
    if unnamed:
        lines.append("To refuse a match, give the service `like: not TOPIC` or `like: none`.")
    if named := len(router.library.matches) - len(unnamed):
        lines.append(f"{named} of the services learn from the topics in their `like:`.")
    if suggested := router.library.suggestions:
        names = [f"{load_topics()[key].name} ({key})" for key in suggested]
        lines.append(
            f"Callers in this trade ({router.library.trade}) also ring about these, and will get the operator: "
            f"{_listed(names)}. To serve one, add a service with `like: TOPIC`."
        )
    if unused := setup.unused_intents:
        lines.append(f"These imported intents are no service, and are left out: {_listed(unused)}.")
    return lines


def _listed(names: list[str]) -> str:
    more = f" and {len(names) - _MOST_LISTED} more" if len(names) > _MOST_LISTED else ""
    return ", ".join(names[:_MOST_LISTED]) + more


def _outlook(services: list["Readiness"]) -> list[str]:
    if not (shares := [service.straight for service in services if service.straight is not None]):
        return []
    tenths = round(10 * fmean(shares))
    share = "Few" if not tenths else "Nearly all" if tenths == 10 else f"About {tenths} in 10"
    return [
        f"{share} of the callers who want a service should go straight through. The others are asked first."
    ]


def _needs(services: list["Readiness"]) -> list[str]:
    lines = []
    for service in sorted(services, key=lambda service: service.straight or 0):
        if service.straight is None or service.straight >= _WEAK:
            continue
        if service.rival:
            need = f"is often taken for {service.rival}: add examples that tell them apart, or merge them"
        elif service.own + service.borrowed < _ENOUGH_EXAMPLES:
            need = (
                f"needs more examples: write about {_ENOUGH_EXAMPLES} sentences, or name a topic with `like:`"
            )
        else:
            need = "is asked for in many different ways: add more of what your callers say"
        lines.append(f"{service.service} {need}.")
    more = (
        [f"{len(lines) - _MOST_LISTED} more services need more examples."]
        if len(lines) > _MOST_LISTED
        else []
    )
    return lines[:_MOST_LISTED] + more
