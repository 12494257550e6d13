"""Everything that is made before a call is taken: the trained model and the rendered prompts."""

import os
from dataclasses import dataclass, replace
from pathlib import Path

from engine.errors import CallsteerError
from engine.progress import Progress, bars, silent
from engine.speech.audio import Samples
from ivr.config.setup import Setup, load_setup
from ivr.dialogue.completion import Cues
from ivr.prompts import render_prompts
from ivr.telephony.settings import SipSettings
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


async def prepare_in_child(path: Path, sip: SipSettings, beside_calls: bool) -> Prepared:
    """`sip` is the section in force, which only a restart changes."""
    try:
        async with Child.running(f"{__name__}:handle") as child:
            prepared: Prepared = await child.ask((path, sip, beside_calls))
    except ChildDiedError as error:
        raise CallsteerError(f"Training stopped ({error}). Is the machine out of memory?") from error
    return prepared


def handle(message: tuple[Path, SipSettings, bool]) -> Prepared:
    path, sip, beside_calls = message
    if beside_calls:
        os.nice(10)
    setup, warnings = load_setup(path), []
    if setup.config.sip != sip:
        warnings.append("The `sip` section has changed, and takes effect at the next start.")
        setup = setup.with_sip(sip)
    prepared = prepare(setup, silent if beside_calls else bars)
    return replace(prepared, warnings=warnings + prepared.warnings)
