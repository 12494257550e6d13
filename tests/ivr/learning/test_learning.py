import csv
import io
import zipfile
from dataclasses import replace

import numpy as np
import pytest
import sqlalchemy as sa

from engine.decision import OUT_OF_SCOPE
from engine.labelled import read_labelled
from ivr.calllog import reading
from ivr.calllog.schema import reviews, turns
from ivr.config.setup import load_setup
from ivr.learning import export, grouping, rates, review, selection, topics
from tests.ivr.console import bank
from tests.ivr.logged import LOST, call, label, store
from tests.ivr.scripted import said


def work_through(connection, truth, count):
    items = []
    while len(items) < count and (item := review.next_item(connection)):
        items.append(item)
        review.save(connection, item.call.id, truth(item.call), item.call.request, item.drawn, "admin")
    return items


def test_doubtful_calls_come_first_but_no_sentence_twice_and_every_third_is_drawn(database):
    doubtful = [
        call(said(text, freeze=p)) for text, p in (("hmm card", 0.2), ("hmm card", 0.21), ("a card", 0.5))
    ]
    store(
        database,
        *doubtful,
        *(call(LOST) for _ in range(9)),
        call("1"),
        call(said("Uh?")),
        call(said("agent", person=True)),
    )
    with database.writing() as connection:
        first = review.next_item(connection).call
        assert review.next_item(connection, busy=[first.number]).call.id == doubtful[1].id
        items = work_through(connection, lambda _: "freeze", 99)
    assert [item.call.request for item in items[:2]] == ["hmm card", "a card"]
    assert [item.drawn for item in items] == [False, False, True] * 4


def test_the_misroute_rate_comes_from_the_sample_and_is_not_skewed_by_the_hard_calls(database):
    """A tenth are misrouted, and those are just the ones that the queue offers first."""
    records = [call(said(f"call {'x' * n}", freeze=0.99 if n % 10 else 0.91)) for n in range(300)]
    store(database, *(replace(record, id=f"call{n}") for n, record in enumerate(records)))
    with database.writing() as connection:
        work_through(connection, lambda row: "freeze" if row.confidence > 0.95 else "balance", 120)
        estimate = review.misroutes(connection, "v1")
        assert review.misroutes(connection, "another model").total == 0
        assert connection.scalar(sa.select(sa.func.count()).where(reviews.c.label == "balance")) == 30
    assert 40 <= estimate.total < 70
    assert estimate.wrong and estimate.low < 0.1 < estimate.high < 0.3


def test_words_count_as_checked_only_if_they_were_heard_or_changed(database):
    unheard, changed, heard, digits = store(database, *(call(LOST) for _ in range(4)))
    with database.writing() as connection:
        for record in (heard, digits):
            number = reading.call_by_id(connection, record.id).number
            connection.execute(turns.update().where(turns.c.call == number).values(audio=b"RIFF"))
    typed = "I lost my card.", "I lost my cards", "I lost my card", "I lost card ###"
    for record, text in zip((unheard, changed, heard, digits), typed, strict=True):
        label(database, record, "freeze", text)
    with database.reading() as connection:
        rows = connection.execute(
            sa.select(reviews.c.transcript, reviews.c.audio).order_by(reviews.c.started)
        )
        assert rows.all() == [(None, None), (typed[1], None), (typed[2], b"RIFF"), (typed[3], None)]
        zipfile.ZipFile(io.BytesIO(export.archive(connection))).extractall(database.folder / "out")
    exported = read_labelled(database.folder / "out" / "reviewed.csv")
    assert [example.audio and example.audio.stem for example in exported] == [None, None, heard.id, None]


def test_the_export_is_read_back_and_runs_no_formula(database, tmp_path):
    plain, hostile, unclear = store(database, call(LOST), call(said('=1+1;=2+2, "café"\n@x')), call(LOST))
    label(database, plain, "freeze")
    label(database, hostile, OUT_OF_SCOPE, "-cmd;+more")
    label(database, unclear, None)
    with database.reading() as connection:
        (path := tmp_path / "reviewed.csv").write_bytes(export.table(connection))
    first, second = read_labelled(path)
    assert (first.label, first.text, first.nbest) == ("freeze", None, LOST.nbest)
    assert second.label == OUT_OF_SCOPE and "café" in second.nbest[0].text
    assert plain.caller not in path.read_text()
    for separator in ",;":
        rows = csv.reader(io.StringIO(path.read_text("utf-8-sig")), delimiter=separator)
        assert not [cell for row in rows for cell in row if cell.startswith(tuple("=+@-"))]


def test_no_model_is_tested_on_what_the_live_one_learned_and_a_review_is_not_held_out_for_ever():
    requests = [selection.LabelledRequest(str(n), "", "freeze", (), "", n, n % 2 == 0) for n in range(600)]
    known = {str(n) for n in range(200)}
    first, second = ({r.call_id for r in selection.hold_out(requests, known, live)} for live in (1, 2))
    assert 50 < len(first) < 85 and not first & known
    assert {int(call_id) % 2 for call_id in first ^ second} == {0}


def test_a_looser_rate_sends_more_calls_straight_through():
    requests = [(confidence, None) for confidence in np.linspace(0.5, 1, 501)]
    rows = rates.what_if(requests, 0.02, 0.95, 0)
    assert [row["rate"] for row in rows if row["configured"]] == [0.02]
    assert [row["straight"] for row in rows] == sorted({row["straight"] for row in rows})
    assert (rows[2]["straight"], rows[2]["misrouted"]) == pytest.approx((0.1, 0.025), abs=0.003)
    assert rates.what_if([(0.99, False), (0.99, True)], 0.02, 0.9, 0)[2]["misrouted"] == 0.5


def test_unrouted_requests_are_grouped_by_meaning_into_a_service_that_loads(database, tmp_path):
    pets = [
        "insurance for my dog",
        "do you sell pet insurance",
        "pet insurance: for a cat, ref 12345",
        "insure my puppy",
    ]
    cheques = [
        "I need a new cheque book",
        "send me a cheque book",
        "order a cheque book please",
        "my cheque book",
    ]
    records = store(database, *(call(said(text)) for text in [*pets, *cheques, "the weather"]), call(LOST))
    label(database, records[7], "balance")
    store(database, *(call(said(f"I lost my {kind} card")) for kind in ("debit", "credit", "bank")))
    (tmp_path / "config.yaml").write_text(bank.BANK)
    setup = load_setup(tmp_path)

    def regrouped():
        grouping.regroup(database, setup)
        with database.reading() as connection:
            return topics.described(connection, setup)

    found = regrouped()
    assert [(topic.calls, topic.name) for topic in found] == [(4, "pet insurance"), (3, "cheques")]
    with database.writing() as connection:
        topics.close(connection, found[1].number, for_good=True)
    store(database, call(said("another cheque book")))
    assert [topic.name for topic in regrouped()] == [topic.name for topic in regrouped()] == ["pet insurance"]
    assert {text.replace(" ###", "") for text in found[0].sentences.values()} == {
        text.replace(" 12345", "") for text in pets
    }
