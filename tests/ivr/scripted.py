"""A small bank and made-up decisions, for testing the dialogue without models."""

import tempfile
from datetime import datetime
from functools import cache
from pathlib import Path

from engine.decision import Candidate, Decision, Hypothesis, Thresholds
from ivr.config.setup import load_setup
from ivr.dialogue.conversation import Conversation
from ivr.dialogue.line import Line
from ivr.dialogue.spot_checks import SpotChecks

SERVICES = ("freeze", "balance", "loans", "branches")
BANK = """\
operator: 100
services:
  freeze: {extension: 210, name: blocking a card, examples: [I lost my card], key: 3}
  balance: {extension: 205, name: your balance, examples: [my balance], key: 1}
  loans: {extension: 206, examples: [a loan], key: 30}
  branches: {message: We are on the high street., examples: [where are you]}
"""
URGENT = "urgent: {phrases: [gas leak, chest pain], extension: 999}\n"
MONDAY_NOON = "2027-03-01T12:00Z"


@cache
def setup_of(text):
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "config.yaml")).write_text(text)
        return load_setup(path)


VOCABULARY = setup_of(BANK).vocabulary


def conversation(extra="", dialled="", at=MONDAY_NOON, bank=BANK, spot_check=0):
    return Conversation(
        Line(setup_of(bank + extra), dialled, datetime.fromisoformat(at), spot_checks=SpotChecks(spot_check))
    )


def said(*texts, person=False, **probabilities):
    ranking = sorted(
        (Candidate(s, probabilities.get(s, 0.001)) for s in SERVICES), key=lambda c: -c.probability
    )
    nbest = tuple(Hypothesis(text, -rank) for rank, text in enumerate(texts))
    return Decision(tuple(ranking), Thresholds(0.9, 0.4), nbest, texts[0].lower(), asks_for_person=person)
