"""Everything that is made before a call is taken: the trained model and the rendered prompts."""

import os
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from engine.errors import CallsteerError
from engine.progress import Progress, bars, silent
from engine.speech.audio import Samples
from ivr import logs
from ivr.config.sections import Config
from ivr.config.setup import Setup, load_setup
from ivr.dialogue.end_of_turn import Cues
from ivr.server.prompts import render_prompts, render_text
from ivr.workers.child import Child, ChildDiedError


@dataclass(frozen=True)
class Prepared:
    setup: Setup
    model_version: str
    warnings: list[str]
    prompts: dict[str, Samples]
    cues: Cues


def prepare(setup: Setup, progress: Progress) -> Prepared:
    prompts = render_prompts(setup, progress)
    router = setup.router(progress)
    cues = Cues(setup.vocabulary, (example.text for example in setup.examples if example.text))
    return Prepared(setup, router.version, router.warnings, prompts, cues)


async def prepare_in_child(first: Setup, beside_calls: bool) -> Prepared:
    """Reads the files anew. `first` is what the server started with."""
    prepared: Prepared = await _ask("handle", (first.path, first.config, beside_calls), "Training")
    return prepared


async def speak_in_child(setup: Setup, text: str) -> Samples:
    samples: Samples = await _ask("speak", (setup, text), "Synthesis")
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


def handle(message: tuple[Path, Config, bool]) -> Prepared:
    path, first, beside_calls = message
    if beside_calls:
        os.nice(10)
    setup = load_setup(path)
    warnings = [
        f"{name} has changed, and takes effect at the next start."
        for name, value in _fixed_at_start(setup.config).items()
        if value != _fixed_at_start(first)[name]
    ]
    if setup.config.sip != first.sip:
        setup = setup.with_sip(first.sip)
    prepared = prepare(setup, silent if beside_calls or logs.is_json() else bars)
    return replace(prepared, warnings=warnings + prepared.warnings)


def speak(message: tuple[Setup, str]) -> Samples:
    os.nice(10)
    return render_text(*message)
