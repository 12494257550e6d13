"""Everything that is made before a call is taken: the trained model and the rendered prompts."""

import asyncio
import os
import pickle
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
from ivr.server.prompts import postponable, render_announcement, render_prompts, render_text, unchanged
from ivr.server.served_model import ServedModel, served_model
from ivr.workers.child import Child, ChildDiedError


@dataclass(frozen=True)
class Prepared:
    setup: Setup
    model: ServedModel
    model_number: int | None
    warnings: list[str]
    prompts: dict[str, Samples | None]  # None for one that is in service already
    lexicon: bytes

    @property
    def is_complete(self) -> bool:
        return not self.model.is_interim and self.prompts.keys() >= self.setup.phrasebook.texts.keys()


class PrepareRequest(NamedTuple):
    setup: Setup
    first: Config | None  # what the server started with, if the files are to be read anew
    serving: Prepared | None = None  # what still holds of this is not made again
    learned: Learned | None = None  # in place of the data folder's
    hurried: bool = True  # what takes minutes, and calls can do without, is left for another request


def prepare(setup: Setup, serving: Prepared | None, hurried: bool, progress: Progress) -> Prepared:
    kept = unchanged(serving.setup, setup) & serving.prompts.keys() if serving else set()
    prompts = render_prompts(setup, progress, without=kept | postponable(setup) if hurried else kept)
    model = served_model(setup, serving.model if serving else None, hurried, progress)
    # The setup is a copy, which has read no examples: the server's loop must not unpickle those.
    return Prepared(
        setup.with_learned(None),
        model,
        setup.learned.number,
        [] if serving and model is serving.model else model.warnings,
        dict.fromkeys(kept) | prompts,
        _lexicon(setup, serving),
    )


def _lexicon(setup: Setup, serving: Prepared | None) -> bytes:
    """Made here, since pronouncing a large directory would hold up a worker's callers."""

    def sources(of: Setup) -> object:
        return of.directory.people, of.vocabulary, of.config.engine.language

    if serving and sources(serving.setup) == sources(setup):
        return serving.lexicon
    from ivr.dialogue.details import DetailFinder

    finder = DetailFinder(setup.directory, setup.vocabulary, setup.config.engine.language)
    return pickle.dumps((setup.vocabulary, finder))


async def prepare_in_child(request: PrepareRequest) -> Prepared:
    seconds = request.setup.config.learning.timeout
    try:
        async with asyncio.timeout(seconds if request.serving and request.hurried else None):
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
    if request.serving:
        os.nice(10)
    setup, warnings = _reread(request.setup.path, request.first) if request.first else (request.setup, [])
    progress = silent if request.serving or logs.is_json() else bars
    prepared = prepare(setup.with_learned(request.learned), request.serving, request.hurried, progress)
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
