"""Everything that is made before a call is taken: the trained model and the rendered prompts."""

import asyncio
import os
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from engine.errors import CallsteerError
from engine.progress import Progress, bars, silent
from engine.speech.audio import Samples
from ivr import logs
from ivr.config.learned import Learned
from ivr.config.sections import Config
from ivr.config.setup import Setup, load_setup
from ivr.dialogue.end_of_turn import Cues
from ivr.server.prompts import render_announcement, render_prompts, render_text
from ivr.workers.child import Child, ChildDiedError


@dataclass(frozen=True)
class Prepared:
    setup: Setup
    model_path: Path
    model_number: int | None
    model_version: str
    warnings: list[str]
    prompts: dict[str, Samples]
    cues: Cues


class PrepareRequest(NamedTuple):
    setup: Setup
    first: Config | None  # what the server started with, if the files are to be read anew
    beside_calls: bool
    learned: Learned | None = None  # in place of the data folder's


def prepare(setup: Setup, progress: Progress) -> Prepared:
    prompts = render_prompts(setup, progress)
    router = setup.router(progress)
    cues = Cues(setup.vocabulary, router.sentences)
    # A copy, which has read no examples: the server's loop must not unpickle those.
    return Prepared(
        setup.with_learned(None),
        setup.model_path,
        setup.learned.number,
        router.version,
        router.warnings,
        prompts,
        cues,
    )


async def prepare_in_child(request: PrepareRequest) -> Prepared:
    seconds = request.setup.config.learning.timeout
    try:
        async with asyncio.timeout(seconds if request.beside_calls else None):
            prepared: Prepared = await _ask("handle", request, "Training")
    except TimeoutError:
        raise CallsteerError(f"Training was stopped after {seconds:g} s: see learning.timeout.") from None
    return prepared


async def speak_in_child(setup: Setup, text: str) -> Samples:
    samples: Samples = await _ask("speak", (setup, text), "Synthesis")
    return samples


async def announce_in_child(setup: Setup, text: str) -> Samples:
    samples: Samples = await _ask("announce", (setup, text), "Synthesis")
    return samples


async def _ask(handler: str, message: object, job: str) -> Any:
    try:
        async with Child.running(f"{__name__}:{handler}") as child:
            return await child.ask(message)
    except ChildDiedError as error:
        raise CallsteerError(f"{job} stopped ({error}). Is the machine out of memory?") from error


def _fixed_at_start(config: Config) -> dict[str, object]:
    return {
        "The `sip` section": config.sip,
        "The `console` section": config.console,
        "The call log's folder or database": (config.call_log.folder, config.call_log.postgresql),
    }


def handle(request: PrepareRequest) -> Prepared:
    if request.beside_calls:
        os.nice(10)
    setup, warnings = _reread(request.setup.path, request.first) if request.first else (request.setup, [])
    progress = silent if request.beside_calls or logs.is_json() else bars
    prepared = prepare(setup.with_learned(request.learned), progress)
    return replace(prepared, warnings=warnings + prepared.warnings)


def _reread(path: Path, first: Config) -> tuple[Setup, list[str]]:
    setup = load_setup(path)
    warnings = [
        f"{name} has changed, and takes effect at the next start."
        for name, value in _fixed_at_start(setup.config).items()
        if value != _fixed_at_start(first)[name]
    ]
    if setup.config.sip != first.sip:
        setup = setup.with_sip(first.sip)
    call_log = setup.config.call_log.model_copy(update={"folder": first.call_log.folder})
    return replace(setup, config=setup.config.model_copy(update={"call_log": call_log})), warnings


def speak(message: tuple[Setup, str]) -> Samples:
    os.nice(10)
    return render_text(*message)


def announce(message: tuple[Setup, str]) -> Samples:
    os.nice(10)
    return render_announcement(*message)
