"""`route` and `evaluate`."""

import asyncio
import json
import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from engine.decision import Decision
from engine.errors import CallsteerError
from engine.labelled import read_labelled
from engine.progress import bars
from engine.router import Router
from engine.settings import Settings
from ivr.cli import output
from ivr.config.setup import Setup, load_setup
from ivr.config.wording import RECORDING_SUFFIXES
from ivr.dialogue.line import Line
from ivr.dialogue.looking_up import LookupQuery
from ivr.dialogue.name_scoring import RouteWithPeople
from ivr.dialogue.text_call import TextCall

_SERVICES_SHOWN = 3


def _take_turn(call: TextCall, turn: str) -> Decision | None:
    if re.fullmatch(r"[0-9*]+#", turn):
        call.press(turn)
        return None
    is_file = turn.lower().endswith(RECORDING_SUFFIXES) or re.fullmatch(r"\S*\w\.[A-Za-z]\w{1,3}", turn)
    return call.say(Path(turn) if is_file else turn)


def _look_up(setup: Setup, query: LookupQuery) -> object:
    from ivr.server.lookups import Lookups

    return asyncio.run(Lookups(setup)(query))


def route(request: str, as_json: bool, path: Path, later: Sequence[str] = (), caller: str = "") -> None:
    """Explains the decision on the request, and shows the reply to the last of the `later` turns."""
    setup = load_setup(path)
    router = setup.router(bars)
    line = Line(setup, "", datetime.now(UTC), caller=caller)
    call = TextCall(line, router.route, partial(_look_up, setup), router.speech_models)
    decision = _take_turn(call, request) or router.route([])
    for turn in later:
        if call.reply.ends:
            raise CallsteerError(f'The call is over before {turn!r}, with "{call.says}"')
        _take_turn(call, turn)
    reply, says, top, nearest = (
        call.reply,
        call.says,
        decision.ranking[:_SERVICES_SHOWN],
        router.explain(decision),
    )
    if as_json:
        explained = {
            "heard": decision.heard,
            "repaired": decision.repaired,
            "service": decision.service,
            "confidence": decision.confidence,
            "action": decision.action,
            "reply": {
                "action": reply.move,
                "says": says,
                "targets": [str(target) for target in reply.targets],
                "fields": dict(reply.fields),
                "note": reply.note,
            },
            "services": [candidate._asdict() for candidate in top],
            "nearest": [neighbour._asdict() for neighbour in nearest],
            "nbest": [hypothesis._asdict() for hypothesis in decision.nbest],
        }
        print(json.dumps(explained, ensure_ascii=False, indent=2))
        return
    output.table(
        [
            ("Heard", decision.heard or "(nothing)"),
            ("Repaired", decision.repaired or "(nothing)"),
            ("Action", f"{reply.move} to {reply.targets[0]}" if reply.targets else reply.move),
            ("Says", says),
            *_listed("Fields", [f"{name}: {value}" for name, value in reply.fields.items()]),
            *_listed("Note", [reply.note] if reply.note else []),
            *_listed("Services", [f"{probability:6.1%}  {service}" for service, probability in top]),
            *_listed("Nearest", [f"{n.similarity:6.2f}  {n.text} ({n.service})" for n in nearest]),
        ]
    )


def _listed(title: str, lines: list[str]) -> list[tuple[str, str]]:
    return [("" if index else title, line) for index, line in enumerate(lines)]


def evaluate(
    test: Path, train: Path | None, predictions: Path | None, report: Path | None, config: Path | None
) -> None:
    from engine.evaluation.accuracy import evaluate

    inputs = {path.resolve() for path in (test, train, config) if path}
    for target in (predictions, report):
        if target and target.resolve() in inputs:
            raise CallsteerError(f"{target} is one of the inputs. Choose another name for the output.")
    setup = load_setup(config) if config else None
    if setup and not train:
        tests, training, router = setup.labelled(test), setup.training_set, setup.router(bars)
    else:
        assert train
        settings = setup.engine_settings if setup else Settings()
        tests, training = (read_labelled(file, settings.language) for file in (test, train))
        router = Router.train(training, settings, bars)
    output.warn(router.warnings)
    if setup and setup.directory and not train:
        people = frozenset(person.name for person in setup.directory.people) - setup.config.services.keys()
        evaluation = replace(evaluate(router, tests, bars, RouteWithPeople(setup, router)), people=people)
    else:
        evaluation = evaluate(router, tests, bars)
    output.table(evaluation.summary())
    if predictions:
        evaluation.write_predictions(predictions)
    if report:
        from engine.evaluation.report import write_report

        if not (evaluation := evaluation.without_people()).examples:
            raise CallsteerError(
                f"The report is about services, and {test} has only people. Leave out --report."
            )
        write_report(report, evaluation, router, training, bars)
