"""`route` and `evaluate`."""

import json
import re
from datetime import UTC, datetime
from pathlib import Path

from engine.errors import CallsteerError
from engine.labelled import read_labelled
from engine.progress import bars
from engine.router import Router
from engine.settings import Settings
from ivr.cli import output
from ivr.config.setup import load_setup
from ivr.config.wording import RECORDING_SUFFIXES
from ivr.dialogue.line import Line
from ivr.dialogue.text_call import TextCall

_SERVICES_SHOWN = 3


def route(request: str, as_json: bool, path: Path) -> None:
    setup = load_setup(path)
    router = setup.router(bars)
    is_file = request.lower().endswith(RECORDING_SUFFIXES) or re.fullmatch(r"\S*\w\.[A-Za-z]\w{1,3}", request)
    call = TextCall(Line(setup, "", datetime.now(UTC)), router.route)
    decision = call.say(Path(request) if is_file else request)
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
        tests, training = read_labelled(test), read_labelled(train)
        router = Router.train(training, setup.engine_settings if setup else Settings(), bars)
    output.warn(router.warnings)
    evaluation = evaluate(router, tests, bars)
    output.table(evaluation.summary())
    if predictions:
        evaluation.write_predictions(predictions)
    if report:
        from engine.evaluation.report import write_report

        write_report(report, evaluation, router, training, bars)
