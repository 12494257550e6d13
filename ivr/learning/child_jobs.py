"""The programs of the console's children. Each imports the engine only once it runs, and yields the CPU to calls."""

import functools
import os
import threading
import time
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from engine.classifier.readings import Neighbour
from engine.decision import Decision
from ivr.calllog.database import Database
from ivr.config.call_log import CallLogSettings
from ivr.config.setup import Setup
from ivr.dialogue.conversation import Reply
from ivr.dialogue.line import Line
from ivr.dialogue.text_call import TextCall

if TYPE_CHECKING:
    from engine.router import Router

MOST_TRIAL_SECONDS = 60


class TrialRequest(NamedTuple):
    model: Path
    line: Line
    said: str | bytes  # text, or an audio file


class TrialResult(NamedTuple):
    decision: Decision
    reply: Reply
    says: str
    nearest: list[Neighbour]


@functools.cache
def run_in_background() -> None:
    """A long job does not read its pipe, so it would not notice that its parent was killed."""

    def exit_with(parent: int) -> None:
        while os.getppid() == parent:
            time.sleep(0.5)
        os._exit(1)

    os.nice(15)
    threading.Thread(target=exit_with, args=[os.getppid()], daemon=True).start()


def training(message: tuple[Setup, CallLogSettings, str]) -> None:
    run_in_background()
    from ivr.learning.retraining import retrain

    setup, call_log, trainer = message
    retrain(setup, Database(call_log), trainer)


def grouping(message: tuple[Setup, CallLogSettings]) -> None:
    run_in_background()
    from ivr.learning.grouping import regroup

    setup, call_log = message
    regroup(Database(call_log), setup)


@functools.lru_cache(maxsize=1)
def load_router(model: Path, threshold: float | None) -> "Router":
    from engine.router import Router

    return Router.load(model).with_threshold(threshold)


def try_out(trial: TrialRequest) -> TrialResult:
    run_in_background()
    from ivr.learning.upload import samples_of

    said = trial.said if isinstance(trial.said, str) else samples_of(trial.said, MOST_TRIAL_SECONDS)
    router = load_router(trial.model, trial.line.setup.measured_threshold())
    call = TextCall(trial.line, router.route, speech_models=router.speech_models)
    decision = call.say(said)
    return TrialResult(decision, call.reply, call.says, router.explain(decision))
