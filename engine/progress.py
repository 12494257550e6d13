"""How long jobs report on themselves."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Protocol


class Advance(Protocol):
    def __call__(self, steps: int = 1, /) -> None: ...


Progress = Callable[[str, int], AbstractContextManager[Advance]]


@contextmanager
def silent(description: str, total: int) -> Iterator[Advance]:
    yield lambda steps=1: None


@contextmanager
def bars(description: str, total: int) -> Iterator[Advance]:
    """A bar on standard error, which leaves standard output to the results."""
    from rich.console import Console
    from rich.progress import Progress as Display

    with Display(console=Console(stderr=True), redirect_stdout=False) as display:
        task = display.add_task(description, total=total)
        yield lambda steps=1: display.advance(task, steps)
