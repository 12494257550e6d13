"""The lines that `callsteer init` writes, one for each trade of the library. The demo is the bank."""

from pathlib import Path

from engine.errors import CallsteerError
from engine.library.topics import TRADES
from ivr.config.document import suggestion
from ivr.config.wording import DEMO

_FILES = ("config.yaml", "prompts/prompts.yaml", "prompts/words.yaml", "conversations.yaml")


def template_files(trade: str) -> dict[str, Path]:
    """By their names in the new folder. What a template lacks, it takes from the demo."""
    if trade not in TRADES:
        raise CallsteerError(f"There is no template {trade!r}. {suggestion(trade, TRADES)}")
    folders = (DEMO, DEMO / "examples" / trade)
    return {name: folder / name for folder in folders for name in _FILES if (folder / name).is_file()}
