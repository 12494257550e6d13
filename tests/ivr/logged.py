"""Made-up calls for the call log, played through the real dialogue."""

import secrets
import time

from ivr.calllog import reading, writing
from ivr.calllog.record import CallRecord, TurnRecord, masked_together
from ivr.dialogue.turns import Turn
from ivr.dialogue.understanding import Heard
from ivr.learning import review
from tests.ivr.scripted import VOCABULARY, conversation, said

LOST = said("I lost my card", "I lost my cart", freeze=0.99)
DAY = 86_400


def call(*inputs, caller="+447700900123", name="", age=60, version="v1", outcome="referred"):
    """A record. Each input is a decision, or keys."""
    turns = [Turn(0, conversation().open())]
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
    opening = secrets.token_hex(6), "sip-id", caller, "200", started, 9.0, version
    return CallRecord(*opening, records, 0, *ending, caller_name=name, node="node")


def store(database, *records):
    with database.writing() as connection:
        writing.store(connection, records)
    return records


def label(database, record, service, transcript=""):
    with database.writing() as connection:
        review.save(connection, record.id, service, transcript, False, "admin")


def found(database, **wanted):
    with database.reading() as connection:
        return [row.id for row in reading.find(connection, reading.Filter(**wanted), 1000)]
