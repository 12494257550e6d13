"""`init`, `topics`, `check` and `train`."""

import asyncio
import shlex
import textwrap
import time
from pathlib import Path

from engine.errors import CallsteerError
from engine.files import replacing
from engine.library.topics import COMMON, TRADES, load_topics
from engine.progress import bars
from ivr.cli import output
from ivr.config.setup import load_setup
from ivr.config.templates import template_files
from ivr.dialogue.expected import ExpectedConversations
from ivr.server.prompts import render_prompts
from ivr.server.readiness import report


def init(folder: Path, trade: str) -> None:
    files = template_files(trade.lower())
    if existing := [folder / name for name in files if (folder / name).exists()]:
        raise CallsteerError(f"{existing[0]} exists already. Choose another folder, or remove it first.")
    for name, source in files.items():
        with replacing(folder / name) as file:
            file.write(source.read_bytes())
    print(
        f"Wrote the {trade} template into {folder}. Next:\n  cd {shlex.quote(str(folder))} && callsteer serve"
    )


def topics(wanted: str) -> None:
    library, wanted = load_topics(), wanted.lower()
    if topic := library.get(wanted):
        print(f"{topic.key}: {topic.name}", *topic.examples, sep="\n  ")
    elif found := [
        topic
        for topic in library.values()
        if (
            topic.trade == wanted
            if wanted in (*TRADES, COMMON)
            else wanted in " ".join((topic.key, topic.name, *topic.keywords)).lower()
        )
    ]:
        output.table((topic.key, topic.name) for topic in found)
    else:
        raise CallsteerError(
            f"No topic has {wanted!r} in its name or keywords. The trades are {', '.join(TRADES)}."
        )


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
    print("", *(textwrap.fill(line, 100, subsequent_indent="  ") for line in report(setup, router)), sep="\n")
    return all(ok for ok, _ in findings)
