"""What a draft would do, worked out in a child by the code that `check` and live calls use."""

import shutil
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from engine.decision import NBest
from engine.errors import CallsteerError
from engine.progress import silent
from ivr.calllog.model_registry import SCRATCH
from ivr.config.setup import Setup
from ivr.dialogue.conversation import Reply
from ivr.dialogue.expected import ExpectedConversations
from ivr.dialogue.line import Line
from ivr.dialogue.text_call import TextCall
from ivr.learning.child_jobs import load_router, run_in_background
from ivr.server.readiness import report

if TYPE_CHECKING:
    from engine.router import Router


class Routing(NamedTuple):
    move: str
    services: Sequence[str]
    target: str

    @classmethod
    def of(cls, reply: Reply) -> "Routing":
        return cls(str(reply.move), reply.services, str(reply.targets[0]) if reply.targets else "")


class PastRequest(NamedTuple):
    number: int
    dialled: str
    started: float
    nbest: NBest


class PreviewTurn(NamedTuple):
    caller: str
    says: str
    routing: Routing
    ends: bool


@dataclass(frozen=True)
class Preview:
    draft: Setup
    version: str  # of the draft
    live_model: Path

    def run(self, router: "Router") -> Any:
        raise NotImplementedError


@dataclass(frozen=True)
class CheckPreview(Preview):
    live: Setup
    requests: Sequence[PastRequest]

    def run(self, router: "Router") -> dict[str, Any]:
        """As JSON values, with none of the callers' words."""
        from ivr.server.prompts import render_prompts

        render_prompts(self.draft)
        live_router = load_router(self.live_model, self.live.measured_threshold())
        results = _conversations(self.draft, router)
        failures = {name: failure for name, failure in results.items() if failure}
        before = _conversations(self.live, live_router) if failures else {}
        return {
            "failures": [f"{name}: {failure}" for name, failure in failures.items() if not before.get(name)],
            "notes": [
                *(
                    f"{name} fails on the live line too: {f}"
                    for name, f in failures.items()
                    if before.get(name)
                ),
                *router.warnings,
                *report(self.draft, router),
            ],
            "conversations": len(results),
            "replayed": len(self.requests),
            "rerouted": list(self._rerouted(live_router, router)),
        }

    def _rerouted(self, live_router: "Router", router: "Router") -> Iterator[tuple[int, Routing, Routing]]:
        for request in self.requests:
            before, after = _replayed(request, self.live, live_router), _replayed(request, self.draft, router)
            if before != after:
                yield request.number, before, after


@dataclass(frozen=True)
class CallPreview(Preview):
    dialled: str
    moment: datetime
    closed_now: bool
    steps: Sequence[tuple[str, str]]  # say, press or silence, with the words or the keys

    def run(self, router: "Router") -> list[PreviewTurn]:
        call = TextCall(Line(self.draft, self.dialled, self.moment, self.closed_now), router.route)
        exchanges = [PreviewTurn("", call.says, Routing.of(call.reply), call.reply.ends)]
        for kind, given in self.steps:
            if call.reply.ends:
                break
            if kind == "say":
                call.say(given)
            elif kind == "press":
                call.press(given)
            else:
                call.stay_silent()
            shown = {"say": given, "press": f"(presses {given})"}.get(kind, "(says nothing)")
            exchanges.append(PreviewTurn(shown, call.says, Routing.of(call.reply), call.reply.ends))
        return exchanges


def _conversations(setup: Setup, router: "Router") -> dict[str, str | None]:
    """Each one's failure."""
    if not setup.conversations_path.exists():
        return {}
    try:
        return dict(ExpectedConversations(setup).run(router.route))
    except CallsteerError as error:
        return {setup.conversations_path.name: str(error)}


def _replayed(request: PastRequest, setup: Setup, router: "Router") -> Routing:
    call = TextCall(Line(setup, request.dialled, datetime.fromtimestamp(request.started, UTC)), router.route)
    if not call.reply.ends:
        call.say(request.nbest)
    return Routing.of(call.reply)


class _Previewer:
    """Keeps the draft's model in memory only, since it may hold callers' words."""

    def __init__(self) -> None:
        self._latest: tuple[tuple[str, Path], Router] | None = None

    def __call__(self, preview: Preview) -> Any:
        run_in_background()
        key = preview.version, preview.live_model
        if self._latest is None or self._latest[0] != key:
            self._latest = key, self._build(preview)
        return preview.run(self._latest[1])

    def _build(self, preview: Preview) -> "Router":
        """Over a copy of the last model, which is used as it is if the draft does not change what it learns from."""
        with tempfile.TemporaryDirectory(prefix=SCRATCH, dir=preview.draft.config.call_log.folder) as folder:
            for file in preview.live_model.parent.glob(f"{preview.live_model.name}*"):
                shutil.copy(file, folder)
            path = Path(folder, preview.live_model.name)
            if self._latest:
                self._latest[1].save(path)
            return preview.draft.router(silent, path)


handle = _Previewer()
