"""Dialogs (RFC 3261 section 12): who the two sides are, and how a request gets from one to the other.

A request goes back along the flow that the dialog came by, whatever address the peer claims, which is what
works behind NAT. It goes to the peer's Contact only when a proxy has stepped out of the path.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from ivr.net.address import NameAddr, Uri, is_private
from ivr.sip.message import Message, Request, Response, new_token
from ivr.sip.network import Flow, Hop


@dataclass
class Dialog:
    """Also stands for a series of requests outside any dialog, which have no remote tag."""

    local: str
    remote: str
    target: str
    destination: Flow | Hop
    routes: list[str] = field(default_factory=list)
    call_id: str = field(default_factory=lambda: new_token() + new_token())
    local_tag: str = field(default_factory=new_token)
    remote_tag: str = ""
    local_cseq: int = 0
    remote_cseq: int = 0

    @staticmethod
    def answering(invite: Request, flow: Flow) -> "Dialog":
        dialog = Dialog(
            local=invite.get("To"),
            remote=invite.get("From"),
            target=NameAddr.parse(invite.get("From")).uri,
            destination=flow,
            routes=invite.all("Record-Route"),
            call_id=invite.call_id,
            remote_tag=invite.from_tag,
            remote_cseq=invite.cseq[0],
        )
        dialog.retarget(invite, flow)
        return dialog

    def confirmed_by(self, response: Response, flow: Flow) -> "Dialog":
        """The dialog that a 2xx to our INVITE makes. Each branch of a fork makes its own."""
        routes = response.all("Record-Route")[::-1]
        dialog = replace(self, remote=response.get("To"), remote_tag=response.to_tag, routes=routes)
        if self.routes:  # An outbound proxy is the only way out, even if it records no route.
            dialog.routes = routes or self.routes
        dialog.retarget(response, flow)
        return dialog

    def retarget(self, message: Message, flow: Flow) -> None:
        """Takes the peer's new address from an INVITE or UPDATE, or from the 2xx to one."""
        self.destination = flow
        for contact in message.addresses("Contact")[:1]:
            self.target = contact.uri.partition("?")[0]
        direct = isinstance(message, Request) and len(message.all("Via")) == 1
        if self.routes or direct or flow.reliable:
            return
        try:
            hop = Hop.of(Uri.parse(self.target))
        except ValueError:
            return
        if not is_private(hop.host) or is_private(flow.host):
            self.destination = hop

    def request(
        self, method: str, headers: Iterable[tuple[str, str]] = (), body: bytes = b"", cseq: int | None = None
    ) -> Request:
        if cseq is None:
            cseq = self.local_cseq = self.local_cseq + 1
        uri, routes = self.target, self.routes
        if routes and ";lr" not in routes[0].lower():  # A strict router wants to be the Request-URI.
            uri, routes = routes[0].partition("<")[2].partition(">")[0], [*routes[1:], f"<{self.target}>"]
        own = [
            *(("Route", route) for route in routes),
            ("From", f"{self.local};tag={self.local_tag}"),
            ("To", self.remote),
            ("Call-ID", self.call_id),
            ("CSeq", f"{cseq} {method}"),
        ]
        return Request(method, uri, headers=[*own, *headers], body=body)
