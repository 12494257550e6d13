"""JSON posted with a signature, as the webhook and lookups send it."""

import hashlib
import hmac
import json
import logging
import ssl
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

import urllib3

logging.getLogger("urllib3").setLevel(logging.ERROR)  # its warnings quote the URL, which may hold a token


class DeliveryError(Exception):
    """Says why, without the URL or anything that was sent."""


@cache
def _tls() -> ssl.SSLContext:
    return ssl.create_default_context()


@contextmanager
def signed_post(
    url: str, key: bytes, content: object, timeout: float, retries: urllib3.Retry | bool = False
) -> Iterator[urllib3.BaseHTTPResponse]:
    """A successful response, unread. Follows no redirect, which could lead callers' words elsewhere."""
    body, timestamp = json.dumps(content), str(int(time.time()))
    signature = hmac.new(key, f"{timestamp}.{body}".encode(), hashlib.sha256)
    headers = {
        "Content-Type": "application/json",
        "User-Agent": "Callsteer",
        "X-Callsteer-Timestamp": timestamp,
        "X-Callsteer-Signature": f"sha256={signature.hexdigest()}",
    }
    tls = _tls() if url.lower().startswith("https") else None
    try:
        with (
            urllib3.PoolManager(headers=headers, retries=retries, timeout=timeout, ssl_context=tls) as http,
            http.request("POST", url, body, redirect=False, preload_content=False) as response,
        ):
            if not 200 <= response.status < 300:
                raise DeliveryError(f"the answer was {response.status}")
            yield response
    except urllib3.exceptions.HTTPError as error:
        cause = (
            error.reason if isinstance(error, urllib3.exceptions.MaxRetryError) and error.reason else error
        )
        raise DeliveryError(getattr(cause.__cause__, "strerror", None) or type(cause).__name__) from None
