"""SIPp, with scenarios put together from steps. Its exit status says whether every expectation held."""

import re
from pathlib import Path
from xml.sax.saxutils import quoteattr

from tests.peers.process import DEADLINE, Process, free_port


def sdp(*lines, codecs="0", port="[media_port]", profile="RTP/AVP"):
    head = ["v=0", "o=- 1 [cseq] IN IP4 127.0.0.1", "s=-", "c=IN IP4 127.0.0.1", "t=0 0"]
    return "\n".join([*head, f"m=audio {port} {profile} {codecs}", *lines])


def send(text, repeat=False):
    retransmit = ' retrans="500"' if repeat else ""
    return f"<send{retransmit}><![CDATA[\n{text}\n]]></send>"


def _tail(headers, body, kind):
    content_type = [f"Content-Type: {kind}"] if body else []
    return "\n".join([*headers, *content_type, "Content-Length: [len]", "", body])


def request(method, cseq, *headers, body="", kind="application/sdp", branch="[branch]"):
    """From SIPp as the caller. Every request after the first is in its dialog."""
    lines = [
        f"{method} sip:[service]@[remote_ip]:[remote_port] SIP/2.0",
        f"Via: SIP/2.0/[transport] [local_ip]:[local_port];branch={branch}",
        "From: <sip:5550123@[local_ip]>;tag=[pid]x[call_number]",
        "To: <sip:[service]@[remote_ip]>" + ("" if (method, cseq) == ("INVITE", 1) else "[peer_tag_param]"),
        "Call-ID: [call_id]",
        f"CSeq: {cseq} {method}",
        "Contact: <sip:5550123@[local_ip]:[local_port]>",
        "Max-Forwards: 70",
    ]
    return send(_tail([*lines, *headers], body, kind), repeat=method != "ACK")


def reply(status, *headers, body="", tag="", cseq="[last_CSeq:]"):
    lines = [f"SIP/2.0 {status}", "[last_Via:]", "[last_From:]", f"[last_To:]{tag}", "[last_Call-ID:]", cseq]
    return send(_tail([*lines, "Contact: <sip:[local_ip]:[local_port]>", *headers], body, "application/sdp"))


def notify(cseq, status, state="terminated;reason=noresource"):
    headers = "Event: refer", f"Subscription-State: {state}"
    return request("NOTIFY", cseq, *headers, body=f"SIP/2.0 {status}", kind="message/sipfrag") + expect(200)


def expect(what, *patterns, optional=False):
    """A response by its status or a request by its method, which must match each regular expression."""
    checks = "".join(
        f'<ereg regexp={quoteattr(pattern)} search_in="msg" check_it="true" assign_to="found"/>'
        for pattern in patterns
    )
    kind = "response" if isinstance(what, int) else "request"
    action = f"<action>{checks}</action>" if checks else ""
    return f'<recv {kind}="{what}"{" optional=" + quoteattr("true") if optional else ""}>{action}</recv>'


def pause(seconds):
    return f'<pause milliseconds="{round(seconds * 1000)}"/>'


def answered(*patterns):
    return expect(100, optional=True) + expect(200, *patterns) + request("ACK", 1)


CALL = request("INVITE", 1, body=sdp()) + answered()
HUNG_UP = expect("BYE") + reply("200 OK")


class Sipp(Process):
    def __init__(self, folder, steps, target=None, calls=1, options=(), seconds=DEADLINE):
        """With a `target` (host:port) it calls; without, it waits at `self.address` to be called."""
        folder = Path(folder)
        folder.mkdir(parents=True, exist_ok=True)
        text = "\n".join(steps)
        used = '<Reference variables="found"/>' if "found" in text else ""
        (folder / "scenario.xml").write_text(
            f'<?xml version="1.0"?>\n<scenario name="test">\n{text}{used}</scenario>'
        )
        port = free_port(8)
        self.address = f"127.0.0.1:{port}"
        self._seconds = seconds
        command = ["sipp", *([target] if target else []), "-sf", "scenario.xml", "-m", calls, "-nostdin"]
        command += ["-i", "127.0.0.1", "-p", port, "-mi", "127.0.0.1", "-mp", port + 2, "-ci", "127.0.0.1"]
        command += ["-cp", port + 1, "-timeout", f"{seconds}s", "-timeout_error", "-trace_err", *options]
        super().__init__(folder, command)

    def finish(self):
        """The numbers of calls that went as the scenario says, and that did not."""
        self.process.wait(self._seconds + 10)
        counts = [
            re.findall(rf"{kind} call +\| +\d+ +\| +(\d+)", self.log) for kind in ("Successful", "Failed")
        ]
        assert all(counts), self.log
        return tuple(int(found[-1]) for found in counts)

    def assert_passed(self):
        self.finish()
        errors = "".join(path.read_text(errors="replace") for path in self.folder.glob("*errors.log"))
        assert self.process.returncode == 0, errors or self.log
