"""Made-up calls for the call log, played through the real dialogue."""

import secrets
import time

from ivr.calllog import model_registry, reading, writing
from ivr.calllog.record import CallRecord, TurnRecord, masked_together
from ivr.config.learned import fingerprints
from ivr.dialogue.turns import Turn
from ivr.dialogue.understanding import Heard
from ivr.learning import review
from tests.ivr.scripted import BANK, VOCABULARY, conversation, said, setup_of

LOST = said("I lost my card", "I lost my cart", freeze=0.99)
DAY = 86_400


def call(
    *inputs, caller="+447700900123", name="", age=60, version="v1", outcome="referred", spot_check=0, id=None
):
    """A record. Each input is a decision, or keys."""
    turns = [Turn(0, conversation(spot_check=spot_check).open())]
    for given in inputs:
        state, seconds = turns[-1].reply.next, 4.0 * len(turns)
        if isinstance(given, str):
            turns.append(Turn(seconds, state.press(given), keys=given))
        else:
            turns.append(Turn(seconds, state.hear(given), Heard(given), "", 0.42, 0.08))
    targets = turns[-1].reply.targets
    records = tuple(masked_together([TurnRecord.of(turn, VOCABULARY) for turn in turns], VOCABULARY))
    started = time.time() - age
    ending = (outcome, str(targets[0])) if targets else ("caller hung up", "")
    opening = id or secrets.token_hex(6), "sip-id", caller, "200", started, 9.0, version
    return CallRecord(*opening, records, 0, *ending, caller_name=name, node="node")


def store(database, *records):
    with database.writing() as connection:
        writing.store(connection, records)
    return records


def label(database, record, service, transcript=""):
    with database.writing() as connection:
        review.save(connection, record.id, service, transcript, False, "admin")


def add_model(connection, labels):
    """With a list of IDs, each is an answer about a card."""
    labels = labels if isinstance(labels, dict) else dict.fromkeys(labels, ("freeze", 0.5))
    services = fingerprints(setup_of(BANK).config.services)
    plain = {"version": "v", "trainer": "admin", "services": services, "report": {}, "content": b"model"}
    return model_registry.add(connection, labels, **plain)


def found(database, **wanted):
    with database.reading() as connection:
        return [row.id for row in reading.find(connection, reading.Filter(**wanted), 1000)]
