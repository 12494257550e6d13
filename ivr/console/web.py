"""The web server."""

import errno
import logging
import socket
import time

import uvicorn
from starlette.applications import Starlette

from ivr.console import probes
from ivr.console.node import Node
from ivr.sip.address import HostPort
from ivr.sockets import family_of

log = logging.getLogger(__name__)

_BIND_AGAIN_SECONDS = 2


def application(node: Node) -> Starlette:
    app = Starlette(routes=[*probes.ROUTES])
    app.state.node = node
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
    complained = False
    while True:
        try:
            return socket.create_server(address, family=family_of(address.host))
        except OSError as error:
            if not complained:
                log.error(
                    "The console cannot listen on %s (%s). Free it, or change console.listen and restart. "
                    "Calls are routed and logged meanwhile.",
                    *(address, errno.errorcode.get(error.errno or 0, error)),
                )
            complained = True
            time.sleep(_BIND_AGAIN_SECONDS)
