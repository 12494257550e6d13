import io
import time
from dataclasses import replace

import numpy as np
import pytest
import soundfile

from ivr.calllog import erasure, model_registry, writing
from ivr.calllog.record import TurnRecord
from ivr.calllog.recorder import SpeechRecorder
from ivr.calllog.spool import SpoolFile
from ivr.dialogue.turns import Turn
from ivr.dialogue.understanding import Heard
from ivr.learning import export, review
from tests.ivr.logged import DAY, LOST, add_model, call, found, label, store
from tests.ivr.scripted import VOCABULARY, conversation, said


def kept(record):
    return [turn.keyed or [text for text, _ in turn.nbest] for turn in record.turns[1:]]


@pytest.mark.parametrize(
    ("inputs", "expected"),
    [
        ([said("pin 4567", "pin four five sex seven")], [["pin ###", "pin ### sex ###"]]),
        ([said("it is four five"), said("six seven")], [["it is ###"], ["###"]]),
        ([said("four five"), said("four five six seven")], [["###"], ["###"]]),
        (["7", "8", "1"], ["?", "?", "?"]),
        ([said("one card", freeze=0.6), said("that one")], [["one card"], ["that one"]]),
        ([said("my card", freeze=0.6), "1"], [["my card"], "1"]),
    ],
)
def test_a_number_is_masked_across_hypotheses_and_turns(inputs, expected):
    assert kept(call(*inputs)) == expected


def test_audio_is_kept_only_when_switched_on_and_never_with_digits():
    def audio(running, decision, **changes):
        recorder, turn = SpeechRecorder(running), Turn(4, conversation().hear(decision), Heard(decision))
        recorder.feed(np.zeros(80, np.float32))
        recorder.rewind()
        recorder.feed(np.ones(160, np.float32))
        recorder.mark()
        return recorder.attach(0, TurnRecord.of(replace(turn, **changes), VOCABULARY)).audio

    assert soundfile.read(io.BytesIO(audio(True, LOST)))[0] == pytest.approx([1] * 160, abs=0.03)
    assert audio(False, LOST) is None
    assert audio(True, LOST, taken_back=True) is None
    assert audio(True, said("my card", "my 4111")) is None


def test_old_calls_expire_and_their_reviews_stay(database):
    old, recent = store(database, call(LOST, age=31 * DAY), call(LOST, age=29 * DAY))
    label(database, old, "freeze")
    assert not erasure.expire(database, 30, time.time())
    assert found(database) == found(database, text="lost") == [recent.id]
    with database.writing() as connection:
        review.relabel(connection, old.id, "balance", "admin")
        assert b"balance,I lost my card,no," in export.table(connection)


def test_a_caller_is_erased_from_calls_examples_models_and_files(database):
    secret = said("my xylophone was stolen", freeze=0.99)
    expired, theirs, other = store(
        database, call(secret, age=40 * DAY), call(secret), call(LOST, caller="+337700900123")
    )
    in_progress = call(secret, age=5)
    for record in (expired, other):
        label(database, record, "freeze")
    erasure.expire(database, 30, time.time())
    with database.writing() as connection:
        model_registry.put_live(connection, live := add_model(connection, [expired.id]), "admin")
        clean = add_model(connection, [other.id])
        assert erasure.data_of(connection, "07700 900123").keys() == {theirs.caller, other.caller}

    gone = erasure.erase(database, theirs.caller, "admin")
    assert (len(gone.calls), gone.reviews) == (1, [expired.id])
    assert not [f for f in database.folder.rglob("*") if f.is_file() and b"xylophone" in f.read_bytes()]
    later = call(LOST, age=-1)
    store(database, in_progress, later)
    assert found(database) == [later.id, other.id]
    with database.writing() as connection:
        assert model_registry.learned_from(connection, live) == {}
        assert [model_registry.content(connection, number) for number in (clean, live)] == [b"model", b""]


def test_one_call_of_a_withheld_number_is_erased_alone(database):
    first, second = store(database, call(LOST, caller="anonymous"), call(LOST, caller="anonymous"))
    label(database, first, "freeze")
    assert erasure.erase_call(database, first.id, "admin").reviews == [first.id]
    assert found(database) == [second.id]


def test_a_spooled_call_is_erased_too(database):
    (spooled := database.folder / "spool").mkdir()
    (spooled / "x.json").write_text(SpoolFile(record := call(LOST)).model_dump_json())
    erasure.erase(database, record.caller, "admin")
    assert writing.drain(database) == 0
