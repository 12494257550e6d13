"""`export`."""

import os
import sys
from pathlib import Path

import yaml

from engine.errors import CallsteerError
from engine.files import replacing
from ivr.config.overlay import applied
from ivr.config.setup import load_setup


def export(target: Path | None, path: Path) -> None:
    if target and target.exists():
        raise CallsteerError(f"{target} exists already. Choose another name, or remove it first.")
    setup = load_setup(path)
    line = applied(setup.overlay.file, setup.overlay.edits)
    text = yaml.safe_dump(line, sort_keys=False, allow_unicode=True, width=120, encoding="utf-8")
    if target is None:
        sys.stdout.buffer.write(text)
        return
    with replacing(target) as file:
        os.fchmod(file.fileno(), setup.path.stat().st_mode)  # it has the same passwords
        file.write(text)
    print(f"Wrote {target}. Paths in it start at {setup.path.absolute().parent}.")
