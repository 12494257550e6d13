"""Socket plumbing that signalling and media share."""

import socket


def family_of(host: str) -> socket.AddressFamily:
    return socket.AF_INET6 if ":" in host else socket.AF_INET


def is_wildcard(host: str) -> bool:
    return host in ("0.0.0.0", "::")


def bound_socket(host: str, port: int, kind: socket.SocketKind, dscp: int) -> socket.socket:
    """A non-blocking socket whose packets bear this DSCP mark. Raises OSError."""
    bound = socket.socket(family_of(host), kind)
    try:
        bound.setblocking(False)
        if kind == socket.SOCK_STREAM:
            bound.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        if bound.family == socket.AF_INET6:
            bound.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 1)
            bound.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_TCLASS, dscp << 2)
        else:
            bound.setsockopt(socket.IPPROTO_IP, socket.IP_TOS, dscp << 2)
        bound.bind((host, port))
    except OSError:
        bound.close()
        raise
    return bound


def source_address(peer: str) -> str | None:
    """The address that the routing table would send from. Connecting a UDP socket sends nothing."""
    try:
        with socket.socket(family_of(peer), socket.SOCK_DGRAM) as probe:
            probe.connect((peer, 9))
            return str(probe.getsockname()[0])
    except OSError:
        return None
