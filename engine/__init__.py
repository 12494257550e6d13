"""Audio or text in, decision out. Knows nothing of SIP or asyncio."""

import os
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from engine.decision import Action as Action
    from engine.decision import Decision as Decision
    from engine.decision import Hypothesis as Hypothesis
    from engine.errors import CallsteerError as CallsteerError
    from engine.labelled import Example as Example
    from engine.labelled import read_labelled as read_labelled
    from engine.router import Router as Router
    from engine.settings import Settings as Settings

# ONNX Runtime would otherwise report on its use to Microsoft.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

# Imported on first use, so that the command line starts without numpy.
_HOMES = {
    "Action": "decision",
    "CallsteerError": "errors",
    "Decision": "decision",
    "Example": "labelled",
    "Hypothesis": "decision",
    "Router": "router",
    "Settings": "settings",
    "read_labelled": "labelled",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'engine' has no attribute {name!r}")
    return getattr(import_module(f"engine.{_HOMES[name]}"), name)
