"""SIP messages as text that is safe to paste into a bug report: no credentials, keys or callers' data."""

import re

from ivr.sip.network import Flow

_FOLD = re.compile(r"\n[ \t]+")
_SECRET_HEADER = re.compile(r"^((?:proxy-)?authorization|authentication-info)[ \t]*:.*", re.I | re.M)
_SECRET_LINE = re.compile(r"^([ \t]*(?:k=|a=(?:key-mgmt|ice-pwd):)).*", re.I | re.M)
_DETAIL = re.compile(
    r"(x-callsteer-(?!(?:call-id|confidence|service|tried)[ \t]*[:=])[\w-]{1,600})(?:([ \t]*:).*|(=)[^&>\s]*)",
    re.I,
)
_SDES_KEY = re.compile(r"inline:\S+", re.I)
_URI_PASSWORD = re.compile(r"(sips?:[^\s:@<>;]{1,256}):[^\s@<>;]{1,256}@", re.I)
_CALL_ID = re.compile(r"^(?:call-id|i)[ \t]*:[ \t]*(\S*)", re.I | re.M)
_KEYPAD = re.compile(r"^(?:INFO |(?:content-type|c)[ \t]*:.*(?:dtmf|kpml|telephone-event))", re.I | re.M)


def redact(data: bytes) -> str:
    text = re.sub(r"\r\n?", "\n", data.decode(errors="replace")).strip()
    head, _, body = text.partition("\n\n")
    head = _SECRET_HEADER.sub(r"\1: [hidden]", _FOLD.sub(" ", head))
    head = _URI_PASSWORD.sub(r"\1:[hidden]@", head)
    head = _DETAIL.sub(r"\1\2\3[hidden]", head)
    if body and _KEYPAD.search(head):
        body = "[hidden]"
    text = _SECRET_LINE.sub(r"\1[hidden]", _SDES_KEY.sub("inline:[hidden]", f"{head}\n\n{body}".strip()))
    # Control characters would let a sender write on the administrator's terminal.
    return "".join(c if c.isprintable() or c == "\n" else "?" for c in text)


def describe(data: bytes, flow: Flow, *, sent: bool) -> str:
    return f"{'--> to' if sent else '<-- from'} {flow}\n{redact(data)}\n"


def call_id_in(description: str) -> str:
    found = _CALL_ID.search(description)
    return found[1] if found else ""
