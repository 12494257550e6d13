"""The scripted bank with a directory, extensions, a field and lookups, called through TextCall."""

import tempfile
from datetime import datetime
from functools import cache
from pathlib import Path

from engine.person import PersonRequests
from engine.text import normalized
from ivr.config.setup import load_setup
from ivr.dialogue.line import Line
from ivr.dialogue.text_call import TextCall
from tests.ivr.scripted import BANK, MONDAY_NOON, URGENT, said

STAFF = """\
name,extension,department,also
Ada Okafor,4101,Planning,
Robert Lindqvist,4102,Loans,
Dr Priya Raman,4103,,
John Smith,4104,Planning,
John Smith,4105,Housing,
Siobhan Doherty,4106,,Shiv; Siobhan Keane
Penny Banks,4107,,
Mei Wong,4111,Parks,
Mei Wong,4112,Waste,
Mei Wong,4113,Libraries,
Mei Wong,4114,Council Tax,
Tom Reed,4121,Parks,
Tom Reed,4122,Parks,
"""
PRIORITY = """\
caller,asked,service,extension,note
07700 900123,,,250,Priority customer
07700 900123,freeze,,,Has two cards
07700 900124,,loans,,In arrears
07700 900125,,branches,,
"""
ACCOUNTS = "account,extension,note\n00112233,4102,Business account\n"
COLLECTING = BANK.replace("key: 1}", "key: 1, collect: account}").replace(
    "key: 30}", "key: 30, collect: [account, case]}"
)
CONFIG = f"""{COLLECTING}{URGENT}\
directory: {{file: staff.csv}}
dial_extensions: 4XXX
fields:
  account: {{ask: What is your account number?, digits: 8}}
  case: {{ask: "And your case number?", digits: 4-6}}
lookups:
  - {{by: caller, file: priority.csv, extensions: 250}}
  - {{by: account, file: accounts.csv}}
"""
KEYWORDS = {"card": "freeze", "balance": "balance", "loan": "loans", "loans": "loans", "branch": "branches"}


def write_line(folder, extra=""):
    files = {
        "config.yaml": CONFIG + extra,
        "staff.csv": STAFF,
        "priority.csv": PRIORITY,
        "accounts.csv": ACCOUNTS,
    }
    for name, text in files.items():
        Path(folder, name).write_text(text)
    return Path(folder, "config.yaml")


@cache
def switchboard(extra=""):
    with tempfile.TemporaryDirectory() as folder:
        return load_setup(write_line(folder, extra))


def by_keyword(texts, quick=False):
    """In place of a router. Hypotheses are parted by bars."""
    best = normalized(texts.split("|")[0])
    sure = {KEYWORDS[word]: 0.99 for word in best.split() if word in KEYWORDS}
    return said(*texts.split("|"), person=PersonRequests().is_bare(best), **sure)


def called(*turns, extra="", at=MONDAY_NOON, caller="", perform=None):
    """A turn is what is said, keys ended by #, or None for silence. The call has `.replies`."""
    call = TextCall(
        Line(switchboard(extra), "", datetime.fromisoformat(at), caller=caller), by_keyword, perform
    )
    call.replies = [call.reply]
    for turn in turns:
        assert not call.reply.ends, call.says
        if turn is None:
            call.stay_silent()
        elif turn.endswith("#"):
            call.press(turn)
        else:
            call.say(turn)
        call.replies.append(call.reply)
    return call


def outcome(call):
    """The move, and the first target if there is one."""
    return " ".join([call.reply.move, *map(str, call.reply.targets[:1])])
