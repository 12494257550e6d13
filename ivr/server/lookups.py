"""Runs a call's lookups side by side, each within its deadline. One that fails is left out, and shows in health."""

import asyncio
import json
import logging
import time
from concurrent.futures import ThreadPoolExecutor

from ivr.config.lookups import Advice, Lookup
from ivr.config.setup import Setup, lookup_choices
from ivr.control.signed import DeliveryError, signed_post
from ivr.dialogue.looking_up import LookupQuery, combined, from_file

log = logging.getLogger(__name__)

_MOST_BYTES = 16_384
_MOST_AT_ONCE = 64


def _ask(lookup: Lookup, query: LookupQuery, deadline: float) -> object:
    assert lookup.url
    request = {
        "event": "call.lookup",
        "id": query.call_id,
        "caller": query.caller,
        "dialled": query.dialled,
        "service": query.service or None,
        "fields": dict(query.fields),
    }
    body = b""
    # The caller's deadline is kept by the event loop. This only frees the thread.
    with signed_post(lookup.url, lookup.signing_key, request, 2 * lookup.deadline) as response:
        while time.monotonic() < deadline and (part := response.read1(_MOST_BYTES)):
            if len(body := body + part) > _MOST_BYTES:
                raise DeliveryError(f"the answer is longer than {_MOST_BYTES} bytes")
    if time.monotonic() >= deadline:
        raise TimeoutError
    try:
        return json.loads(body) if body.strip() else {}
    except (ValueError, RecursionError):
        raise DeliveryError("the answer is not JSON") from None


class Lookups:
    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._choices = lookup_choices(setup.config, setup.directory)
        self._threads = ThreadPoolExecutor(_MOST_AT_ONCE, "lookup")
        self._failures: dict[int, str] = {}

    @property
    def problem(self) -> str | None:
        """Of those whose latest request failed."""
        return " ".join(self._failures.values()) or None

    async def __call__(self, query: LookupQuery) -> Advice:
        lookups = enumerate(self._setup.config.lookups)
        return combined(
            await asyncio.gather(*(self._one(position, each, query) for position, each in lookups))
        )

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)

    async def _one(self, position: int, lookup: Lookup, query: LookupQuery) -> Advice | None:
        if lookup.file:
            return from_file(self._setup, position, query)
        if not query.value_for(lookup):
            return None
        try:
            async with asyncio.timeout(lookup.deadline):
                answer = await asyncio.get_running_loop().run_in_executor(
                    self._threads, _ask, lookup, query, time.monotonic() + lookup.deadline
                )
            advice = self._choices.advice(answer)
        except (TimeoutError, DeliveryError, ValueError) as error:
            why = str(error) or f"no answer came within {lookup.deadline:g} s"
            failure = f"Lookup {position + 1} (by {lookup.by}) was ignored: {why}."
            if self._failures.get(position) != failure:
                log.warning(failure)
            self._failures[position] = failure
            return None
        self._failures.pop(position, None)
        return advice
