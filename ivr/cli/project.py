"""`init`, `check` and `train`."""

import asyncio
import shlex
import time
from pathlib import Path

from engine.errors import CallsteerError
from engine.files import replacing
from engine.progress import bars
from ivr.cli import output
from ivr.config.setup import load_setup
from ivr.config.wording import DEMO
from ivr.dialogue.expected import ExpectedConversations
from ivr.server.prompts import render_prompts

_DEMO_FILES = ("config.yaml", "prompts/prompts.yaml", "prompts/words.yaml")


def init(folder: Path) -> None:
    if existing := [folder / name for name in _DEMO_FILES if (folder / name).exists()]:
        raise CallsteerError(f"{existing[0]} exists already. Choose another folder, or remove it first.")
    for name in _DEMO_FILES:
        with replacing(folder / name) as file:
            file.write((DEMO / name).read_bytes())
    print(f"Wrote the demo bank into {folder}. Next:\n  cd {shlex.quote(str(folder))} && callsteer serve")


def train(path: Path) -> None:
    started, setup = time.monotonic(), load_setup(path)
    render_prompts(setup, bars)
    router = setup.router(bars)
    output.warn(router.warnings)
    output.table(
        [
            ("Model", f"{setup.model_path} ({router.version})"),
            ("Services", str(len(router.services))),
            ("Transfers from", f"{router.thresholds.transfer:.1%} confidence"),
            ("Asks from", f"{router.thresholds.confirm:.1%} confidence"),
            ("Took", f"{time.monotonic() - started:.1f} s"),
        ]
    )


def check(path: Path, connect: bool, trace_sip: bool) -> bool:
    setup = load_setup(path)
    expected = ExpectedConversations(setup) if setup.conversations_path.exists() else None
    prompts = render_prompts(setup, bars)
    router = setup.router(bars)
    output.warn(router.warnings)
    findings = [(True, f"{setup.path}: {len(router.services)} services, {len(prompts)} prompts")]
    for name, failure in expected.run(router.route) if expected else ():
        findings.append((not failure, f"{name}\n      {failure}" if failure else name))
    if connect:
        from ivr.telephony.diagnosis import check_connection

        trace = output.trace if trace_sip else None
        findings += [
            (found.ok, found.text) for found in asyncio.run(check_connection(setup.config.sip, trace))
        ]
    output.table(("ok  " if ok else "FAIL", text) for ok, text in findings)
    return all(ok for ok, _ in findings)
