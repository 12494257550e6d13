import base64
import json
import time
from dataclasses import replace

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from engine.errors import CallsteerError
from ivr.calllog import reading, schema, tallies, writing
from ivr.calllog.spool import Spool, spool_folder, spooled
from tests.ivr.logged import DAY, LOST, call, found, store
from tests.ivr.scripted import said

UNSURE = said("about my card", freeze=0.6)
WAV = b"RIFF" + bytes(range(256))
MUMBLE = said("penguins")


def wait_for(condition):
    deadline = time.monotonic() + 10
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def spool(database, *records):
    writer = Spool(database.folder)
    for record in records:
        writer.add(record)
    writer.close()


@pytest.mark.parametrize(
    ("record", "result", "service"),
    [
        (call(LOST), "direct", "freeze"),
        (call(said("hello"), LOST), "direct", "freeze"),
        (call(said("where are you", branches=0.99)), "direct", "branches"),
        (call(UNSURE, said("yes")), "assisted", "freeze"),
        (call(MUMBLE, LOST), "assisted", "freeze"),
        (call("1"), "assisted", "balance"),
        (call(MUMBLE, MUMBLE, MUMBLE), "operator", ""),
        (call(UNSURE), "abandoned", ""),
        (call(), "abandoned", ""),
        (call(LOST, outcome="failed"), "failed", "freeze"),
    ],
)
def test_a_call_amounts_to_one_result(record, result, service):
    assert (record.result, record.service) == (result, service)


def test_the_migrations_build_the_schema_and_a_later_one_is_refused(database):
    database.migrate()
    with database.writing() as connection:
        options = {"include_name": lambda name, *_: not (name or "").startswith("calls_by_term")}
        assert compare_metadata(MigrationContext.configure(connection, opts=options), schema.metadata) == []
        connection.execute(sa.text("UPDATE alembic_version SET version_num = '999'"))
    with pytest.raises(CallsteerError, match="later release"):
        database.migrate()


def test_a_call_comes_through_the_spool_whole_and_once(database):
    record = call(UNSURE, said("yes"), name="O'Neil\x00 \ud800")
    greeting, question, answer = record.turns
    record = replace(record, turns=(greeting, replace(question, audio=WAV), answer))
    for _ in range(2):
        spool(database, record)
        assert writing.drain(database) == 1
    assert not list(spooled(database.folder))
    with database.reading() as connection:
        row = reading.call_by_id(connection, record.id)
        turns = reading.turns_of(connection, row)
        assert reading.audio_of(connection, row, 1) == WAV
        edges = [record.started + seconds for seconds in (-DAY, -900, 900)]
        assert tallies.series(connection, list(tallies.Measure), edges) == {
            "result": {"assisted": [0, 1]},
            "service": {"freeze": [0, 1]},
            "reply": {"450": [0, 2]},
            "by service": {"assisted freeze": [0, 1]},
            "by dialled": {"assisted 200": [0, 1]},
        }
    assert (row.caller_name, row.target, row.outcome, row.model_version) == (
        "O'Neil� �",
        "210",
        "referred",
        "v1",
    )
    assert [turn.action for turn in turns] == ["greet", "confirm", "transfer"]
    request = turns[1]
    assert (request.nbest, request.repaired) == ([["about my card", 0]], "about my card")
    assert (request.ranking[0], request.reply_seconds) == (["freeze", 0.6], 0.42)


def test_a_record_in_the_first_released_format_is_stored(database):
    turn = {"seconds": 4.0, "action": "transfer", "says": "", "services": ["freeze"], "keyed": ""}
    turn |= {"nbest": [["I lost it", 0.0]], "repaired": "", "ranking": [["freeze", 0.99]], "thresholds": []}
    turn |= {"audio": base64.b64encode(WAV).decode(), "reply_seconds": None, "taken_back": False}
    released = dict.fromkeys(
        ["id", "node", "sip_call_id", "caller", "dialled", "model_version", "target"], "1"
    )
    released |= {"format": 1, "started": 9.0, "seconds": 9.0, "false_alarms": 0, "outcome": "referred"}
    released |= {"turns": [turn], "attempts": [], "result": "direct", "service": "freeze", "request_turn": 0}
    (folder := spool_folder(database.folder)).mkdir()
    (folder / "1.json").write_text(json.dumps(released))
    writing.drain(database)
    with database.reading() as connection:
        row = reading.call_by_id(connection, "1")
        assert (row.result, row.request, reading.audio_of(connection, row, 0)) == ("direct", "I lost it", WAV)


def test_a_damaged_record_is_set_aside_and_holds_up_no_other(database):
    good = call(LOST)
    twin = replace(good, id="twin")
    spool(database, good, twin)
    folder = spool_folder(database.folder)
    (folder / "cut.json").write_text('{"format": 1, "id"')
    spool(database, replace(good, id="odd", false_alarms=2**70))
    writing.drain(database)
    assert set(found(database)) == {good.id, twin.id}
    assert sorted(path.name for path in folder.iterdir()) == ["cut.unreadable", "odd.unreadable"]


def test_records_wait_in_bounded_memory_while_the_disk_refuses(tmp_path):
    (blocker := spool_folder(tmp_path)).touch()
    writer = Spool(tmp_path, most_bytes=13_000)
    for _ in range(3):
        writer.add(call(LOST))
    wait_for(lambda: writer.problem)
    assert (len(writer.waiting), writer.lost) == (2, 1)
    blocker.unlink()
    wait_for(lambda: not writer.problem)
    assert len(list(spooled(tmp_path))) == 2
    writer.close()


def test_calls_are_found_by_any_mix_of_words_caller_result_service_and_time(database):
    old, named, foreign = (
        record.id
        for record in store(
            database,
            call(LOST, age=3 * DAY),
            call(said("What's my balance?", balance=0.99), caller="5550100", name="Night Desk", age=DAY),
            call(said("Où est ma carte, 100% perdue"), caller="anonymous"),
        )
    )
    yesterday = writing.number_at(time.time() - 2 * DAY)
    for wanted, ids in [
        ({}, [foreign, named, old]),
        ({"text": "MY"}, [named, old]),
        ({"text": "card, lost"}, [old]),
        ({"text": "what's"}, [named]),
        ({"text": "où"}, [foreign]),
        ({"text": "night desk"}, [named]),
        *(({"text": number}, [old]) for number in ("07700 900123", "+44 7700 900123", "0123", old)),
        ({"dispositions": ["direct"], "service": "freeze"}, [old]),
        ({"text": "my", "start": yesterday}, [named]),
        ({"end": yesterday}, [old]),
        *(({"text": text}, []) for text in ('" OR 1=1 --', "%", "my NOT card", "terms:my*", "=unrouted")),
    ]:
        assert found(database, **wanted) == ids, wanted


def test_a_quantile_is_read_from_the_bins():
    assert tallies.quantile({"300": 2, "1000": 2}, 0.25) == 275
    assert tallies.quantile({}, 0.5) is None
