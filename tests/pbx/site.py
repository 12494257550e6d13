"""The office that both phone systems serve. It lives in a network namespace, so the addresses are the recipes' own."""

from dataclasses import dataclass
from pathlib import Path

RECIPES = Path(__file__).parents[2] / "deploy/pbx"
PBX, CALLSTEER, DESKS, CARRIER, DIRECT_CARRIER = ADDRESSES = [f"192.0.2.{n}" for n in (10, 20, 30, 40, 41)]
PASSWORD = "open-sesame"
NOTE = 'Zoë, "50%" a&b=c; ${EPOCH}'
"""Every transfer carries it as a further value, which a dialplan must pass on untouched."""

DID, DID_BY_LOCAL_CHANNEL = "700", "701"
OPERATOR, ANSWERS, BUSY, UNREGISTERED, UNANSWERED, SLOW = "100", "210", "211", "212", "213", "214"
ONE_DIGIT, QUEUE, QUEUE_MEMBER, DIRECT, NONEXISTENT = "5", "600", "220", "230", "999"
PHONES = OPERATOR, ANSWERS, BUSY, UNANSWERED, SLOW, ONE_DIGIT, QUEUE_MEMBER, DIRECT
RING_SECONDS = 3
SLOW_SECONDS = 5
"""Before the phone of SLOW rings. Meanwhile the PBX has logged SLOW_MARK."""
SLOW_MARK = "the slow extension was dialled"


@dataclass(frozen=True)
class Installation:
    pbx: str
    registers: bool = False
    mode: str = "auto"
    recipe: bool = True
    """Without it, Callsteer is added as any trunk or phone would be."""
    tls: bool = False
    disguised: bool = False
    """The PBX gives another name for itself."""
    password: bool = True

    def __str__(self):
        flags = {"tls": self.tls, "disguised": self.disguised, "no_password": not self.password}
        kind = "recipe" if self.recipe else "stock", "extension" if self.registers else "trunk", self.mode
        return "-".join([self.pbx, *kind, *(name for name, is_set in flags.items() if is_set)])


def recipe(name, *replacements):
    """A shipped file, with the replacements that its first lines or the manual ask for."""
    text = (RECIPES / name).read_text().replace("CHANGE-ME", PASSWORD)
    for old, new in replacements:
        assert old in text
        text = text.replace(old, new)
    return text
