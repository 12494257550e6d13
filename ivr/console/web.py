"""The web server."""

import errno
import logging
import socket
import time

import uvicorn
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles

from ivr.console.pages import (
    calls,
    directory,
    draft,
    examples,
    hours,
    listening,
    login,
    model,
    overview,
    privacy,
    prompts,
    review,
    services,
    switches,
    topics,
    trial,
    users,
)
from ivr.console.request_context import RequestContext
from ivr.control import health
from ivr.control.model_jobs import Jobs
from ivr.control.node import Node
from ivr.net.address import HostPort
from ivr.net.sockets import family_of
from ivr.server.draft_checks import DraftChecks

log = logging.getLogger(__name__)

PAGES = (
    overview,
    calls,
    review,
    topics,
    model,
    trial,
    switches,
    examples,
    privacy,
    users,
    login,
    listening,
    services,
    hours,
    prompts,
    draft,
    directory,
)
_BIND_RETRY_SECONDS = 2


async def _show_error(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return RequestContext(request).error_page(error.status_code, error.detail)
    return RequestContext(request).error_page(500, "Something went wrong. The server's log says what.")


def application(node: Node) -> Starlette:
    routes = [
        *(route for module in (health, *PAGES) for route in module.ROUTES),
        Mount("/static", StaticFiles(packages=[("ivr.console", "static")])),
    ]
    app = Starlette(routes=routes, exception_handlers={HTTPException: _show_error, 500: _show_error})
    app.state.node = node
    app.state.jobs = Jobs(node)
    app.state.draft_checks = DraftChecks(node)
    app.state.being_reviewed = {}
    app.state.spoken = None, b""
    return app


def serve(node: Node) -> None:
    settings = node.console
    config = uvicorn.Config(
        application(node),
        http="h11",
        ws="none",
        lifespan="off",
        log_config=None,
        access_log=False,
        server_header=False,
        forwarded_allow_ips=list(settings.proxies),
        ssl_certfile=settings.certificate,
        ssl_keyfile=settings.key,
    )
    listener = _listen(settings.listen)
    address = HostPort(settings.listen.host, listener.getsockname()[1])
    log.info("The console is at %s://%s", "https" if settings.certificate else "http", address)
    uvicorn.Server(config).run([listener])


def _listen(address: HostPort) -> socket.socket:
    """Callers are not turned away for want of a console, so this waits until the address can be had."""
    logged = False
    while True:
        try:
            return socket.create_server(address, family=family_of(address.host))
        except OSError as error:
            if not logged:
                log.error(
                    "The console cannot listen on %s (%s). Free it, or change console.listen and restart. "
                    "Calls are routed and logged meanwhile.",
                    *(address, errno.errorcode.get(error.errno or 0, error)),
                )
            logged = True
            time.sleep(_BIND_RETRY_SECONDS)
