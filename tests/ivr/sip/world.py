"""User agents joined in memory, on virtual time, by a network that can lose what a test chooses."""

import heapq
import itertools

from ivr.media.sdp import Negotiator
from ivr.net.address import HostPort, NameAddr, Uri
from ivr.sip.agent import UserAgent
from ivr.sip.dialog import Dialog
from ivr.sip.invitation import Invitation
from ivr.sip.message import Request, parse
from ivr.sip.network import Flow
from ivr.sip.session import InviteSession

LATENCY = 0.01


class Timer:
    def __init__(self, callback):
        self.callback = callback

    def cancel(self):
        self.callback = None


class World:
    def __init__(self):
        self.now = 0.0
        self.nodes = {}
        self.names = {}
        self.sent = []
        self.lose = lambda message: False
        self._timers = []
        self._order = itertools.count()

    def time(self):
        return self.now

    def call_later(self, delay, callback):
        timer = Timer(callback)
        heapq.heappush(self._timers, (self.now + delay, next(self._order), timer))
        return timer

    def run(self, seconds=0.1):
        end = self.now + seconds
        while self._timers and self._timers[0][0] <= end:
            self.now, _, timer = heapq.heappop(self._timers)
            if timer.callback:
                timer.callback()
        self.now = end

    @property
    def idle(self):
        return not any(timer.callback for _, _, timer in self._timers)

    def requests(self, method):
        return [m for m in self.sent if isinstance(m, Request) and m.method == method]

    def statuses(self, method):
        return [m.status for m in self.sent if not isinstance(m, Request) and m.cseq[1] == method]


class Node:
    """One host's view of the network."""

    def __init__(self, world, host):
        self.world, self.host = world, host
        self.flow = Flow("udp", host, 5060)
        self.seen_from = self.flow
        world.nodes[host] = self

    def send(self, data, flow):
        try:
            message = parse(data)
            message.time, message.flow = self.world.now, flow
            self.world.sent.append(message)
        except ValueError:
            message = None
        if flow.host in self.world.nodes and not self.world.lose(message):
            self.world.call_later(LATENCY, lambda: self.world.nodes[flow.host].receive(data, self.seen_from))

    def locate(self, hop, found):
        hosts = self.world.names.get(hop.host, [hop.host])
        self.world.call_later(0, lambda: found([Flow("udp", host, hop.port or 5060) for host in hosts]))

    def own_address(self, flow):
        return HostPort(self.host, 5060)


class Script(Node):
    """A peer that answers each request as `reply` says: with arguments for Request.reply, or None."""

    def __init__(self, world, host, reply=lambda request: None):
        super().__init__(world, host)
        self.reply = reply

    def receive(self, data, flow):
        message = parse(data)
        if isinstance(message, Request) and message.method != "ACK" and (answer := self.reply(message)):
            self.send(bytes(message.reply(*answer)), flow)


class Party:
    """One end of a call: it negotiates for real, and notes what happens."""

    def __init__(self, host):
        self.negotiator = Negotiator(HostPort(host, 4000), ["PCMU", "PCMA"], "off")
        self.session = None
        self.events = []
        self.make_answer, self.take_answer = self.negotiator.answer, self.negotiator.accept
        self.on_info_digit = self.on_ended = self.events.append

    def make_offer(self, unchanged=False):
        return self.negotiator.unchanged() if unchanged else self.negotiator.offer()

    def on_established(self):
        self.events.append("established")

    def on_progress(self, response):
        pass

    def on_answered(self, session):
        self.session = session

    def on_refused(self, response):
        self.events.append(response.status)


class Phone(Node):
    def __init__(self, world, host, ring=0.0, **options):
        super().__init__(world, host)
        self.agent = UserAgent(self, world, self, **options)
        self.receive = self.agent.receive
        self.ring = ring
        self.calls = []
        self.trusted = True

    def trusts(self, host):
        return self.trusted

    def check_available(self):
        pass

    def on_invite(self, transaction):
        def answer():
            party = Party(self.host)
            party.session = InviteSession(
                self.agent, Dialog.answering(transaction.request, transaction.flow), party
            )
            party.session.answer(transaction)
            self.calls.append(party)

        if not self.ring:
            return answer()
        timer = self.world.call_later(self.ring, answer)
        transaction.on_cancel = lambda: (timer.cancel(), transaction.respond(487))
        return transaction.respond(180)

    def dial(self, host, headers=()):
        party = Party(self.host)
        initial = self.agent.new_dialog(Uri(host, user="100"), NameAddr(f"sip:me@{self.host}"))
        party.invitation = Invitation(self.agent, initial, list(headers), party.make_offer(), party)
        return party

    @property
    def empty(self):
        return not self.agent.sessions and not len(self.agent.transactions)


def connected(headers=()):
    """A world with a call from `caller` to `callee`, and their phones."""
    world = World()
    world.a, world.b = Phone(world, "192.0.2.1"), Phone(world, "192.0.2.2")
    caller = world.a.dial(world.b.host, headers)
    world.run()
    return world, caller, world.b.calls[0]


OFFER = b"v=0\r\no=- 1 1 IN IP4 192.0.2.1\r\ns=-\r\nc=IN IP4 192.0.2.1\r\nt=0 0\r\nm=audio 4000 RTP/AVP 0\r\n"


def request(method="INVITE", body=OFFER, **changes):
    """The bytes of a request from 192.0.2.1. Keywords replace headers, and None removes one."""
    headers = {
        "Via": "SIP/2.0/UDP 192.0.2.1:5060;branch=z9hG4bK1",
        "From": "<sip:me@192.0.2.1>;tag=a",
        "To": "<sip:100@192.0.2.2>",
        "Call-ID": "one",
        "CSeq": f"1 {method}",
        "Contact": "<sip:me@192.0.2.1>",
        "Content-Type": "application/sdp" if body else None,
        "Content-Length": len(body),
    } | {name.replace("_", "-"): value for name, value in changes.items()}
    lines = [
        f"{method} sip:100@192.0.2.2 SIP/2.0",
        *(f"{k}: {v}" for k, v in headers.items() if v is not None),
    ]
    return "\r\n".join([*lines, "", ""]).encode() + body
