"""How long the console's pages take with a million calls stored, beside the same pages with none.

Ten thousand calls are played through the demo's real router and dialogue, from its own examples and some
sentences that it has no service for, and stored by the real code. SQL then copies them, each copy with an ID,
a caller and a time of its own. The pages are fetched from a real server.
"""

import argparse
import math
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from types import SimpleNamespace

import sqlalchemy as sa
from accuracy import demo_examples
from serving import demo, print_table

from engine.decision import OUT_OF_SCOPE
from engine.progress import bars
from ivr.calllog import schema, tallies, writing
from ivr.calllog.database import Database
from ivr.calllog.record import CallRecord, TurnRecord
from ivr.dialogue.conversation import Conversation
from ivr.dialogue.line import Line
from ivr.dialogue.moves import Asked
from ivr.dialogue.turns import Turn
from ivr.dialogue.understanding import Heard
from ivr.learning import review

sys.path.append(str(Path(__file__).parents[1]))
from tests.ivr.console.client import PASSWORD, Client

PLAYED = 10_000
DAYS = 29
VAGUE = {
    "it's about my card": "freeze",
    "something about a payment": "pay_bill",
    "I need to move some money": "high_value_payment",
    "there's a problem with a payment": "card_issues",
    "money in my account": "balance",
    "about my bills and stuff going out": "direct_debit",
    "taking money out": "atm_limit",
}
UNCOVERED = [
    *("what are your mortgage rates", "I'd like to talk about a mortgage", "can I remortgage my house"),
    *("is my mortgage offer still valid", "I need a new cheque book", "please send me a cheque book"),
    *("I have run out of cheques", "how do I cancel a cheque", "do you sell pet insurance"),
    *(
        "I want to claim on my home insurance",
        "a quote for car insurance please",
        "operator",
        "a person please",
    ),
]


def played(setup, count, rng):
    """Entries, each with its true label."""
    router, now = setup.router(bars), time.time()
    known = [(e.text, e.label) for e in demo_examples()]
    others = 2 * list(VAGUE.items()) + [(text, OUT_OF_SCOPE) for text in UNCOVERED]
    decisions = {text: router.route(text) for text in ("yes", "no", *dict(known + others))}
    popularity = {
        label: 1 / rank for rank, label in enumerate(rng.sample(router.services, len(router.services)), 2)
    }
    weights = [popularity[label] for _, label in known]
    for _ in range(count):
        while rng.random() > 0.56 - 0.44 * math.cos(
            (started := now - rng.uniform(300, DAYS * 86_400)) / 13_751 - 0.5
        ):
            pass  # busiest in the early afternoon
        text, label = rng.choice(others) if rng.random() < 0.17 else rng.choices(known, weights)[0]
        moment = datetime.fromtimestamp(round(started, 3), UTC)
        turns = [Turn(0, Conversation(Line(setup, "", moment)).open())]
        while not (reply := turns[-1].reply).ends and rng.random() > 0.03:
            asked = reply.next.asked in (Asked.CONFIRMATION, Asked.CHOICE)
            decision = decisions[("yes" if (label,) == reply.services[:1] else "no") if asked else text]
            wait = rng.lognormvariate(-0.9, 0.45)
            turns.append(
                Turn(6.0 * len(turns), reply.next.hear(decision), Heard(decision), "", wait, wait / 5)
            )
        ending = ("referred", str(reply.targets[0])) if reply.targets else ("caller hung up", "")
        records = tuple(TurnRecord.of(turn, setup.vocabulary) for turn in turns)
        names = (
            rng.randbytes(6).hex(),
            rng.randbytes(12).hex(),
            f"+447700900{rng.randrange(1000):03}",
            "+442079460000",
        )
        record = CallRecord(*names, moment.timestamp(), 6.0 * len(turns), router.version, records, 0, *ending)
        yield record, label


def copy_calls(database, copies):
    calls, turns = schema.calls, schema.turns
    with bars("Copying calls", copies) as advance:
        with database.writing() as connection:
            for table in (calls, turns):
                connection.exec_driver_sql(f"CREATE TABLE first_{table.name} AS SELECT * FROM {table.name}")
        first_calls, first_turns = (
            t.to_metadata(sa.MetaData(), name=f"first_{t.name}").c for t in (calls, turns)
        )
        for copy in range(1, copies + 1):
            earlier, own_id = copy * 2_600_001, first_calls.id + f"x{copy}"
            lot = first_calls.lot + copy * 0.618034 % 1
            changes = {
                "number": first_calls.number - earlier,
                "id": own_id,
                "terms": first_calls.terms + " " + own_id + " " + own_id + "caller",
                "lot": sa.case((lot >= 1, lot - 1), else_=lot),
            }
            with database.writing() as connection:
                for table, source, new in (
                    (calls, first_calls, changes),
                    (turns, first_turns, {"call": first_turns.call - earlier}),
                ):
                    rows = sa.select(*(new.get(column.name, column) for column in source))
                    connection.execute(table.insert().from_select(source.keys(), rows))
            advance()
    with database.writing() as connection:
        connection.exec_driver_sql("DROP TABLE first_calls")
        connection.exec_driver_sql("DROP TABLE first_turns")
    if not database.is_sqlite:
        with database.reading().execution_options(isolation_level="AUTOCOMMIT") as connection:
            connection.exec_driver_sql("VACUUM ANALYZE")  # as its own daemon would have by now


def count_copies(database, records, copies):
    """Some are counted at their own times, so that each hour has as many kinds of call as a busy line's."""
    spread = min(copies, 9)
    shifted = [replace(r, started=r.started - 600 * copy) for copy in range(1, spread + 1) for r in records]
    shifted.sort(key=lambda record: record.started)
    for start in range(0, len(shifted), 1000):
        with database.writing() as connection:
            tallies.add(connection, shifted[start : start + 1000])
    with database.writing() as connection:
        connection.execute(
            schema.tallies.update().values(total=schema.tallies.c.total * ((copies + 1) // (spread + 1)))
        )


def fill(setup, count, reviews):
    database, rng = Database(setup.config.call_log), random.Random(0)
    calls = list(played(setup, min(count, PLAYED), rng))
    for start in range(0, len(calls), writing.BATCH):
        with database.writing() as connection:
            writing.store(connection, [entry for entry, _ in calls[start : start + writing.BATCH]])
    count_copies(database, [entry for entry, _ in calls], count // len(calls) - 1)
    copy_calls(database, count // len(calls) - 1)
    labels = {entry.id: label for entry, label in calls}
    for _ in range(reviews):
        with database.writing() as connection:
            call, drawn = review.next_item(connection)
            review.save(connection, call.id, labels[call.id.partition("x")[0]], call.request, drawn, "admin")
    database.close()
    return calls[0][0]


@contextmanager
def console(setup):
    command = sys.executable, "-m", "ivr", "serve", "--config", setup.path
    environment = os.environ | {"CALLSTEER_ADMIN_PASSWORD": PASSWORD}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as server:
        try:
            log = ""
            while not ("is ready" in log and "console is at" in log):
                log += server.stdout.readline() or sys.exit(log)
            yield Client(re.search(r"console is at (http://[\d.:]+)", log)[1]).log_in()
        finally:
            server.terminate()


def paths(call):
    day = f"{datetime.fromtimestamp(time.time() - 20 * 86_400, UTC):%Y-%m-%d}"
    return {
        "Overview, today": "/",
        "Overview, 30 days": "/?range=30+days",
        "Overview, a year": f"/?from={datetime.fromtimestamp(time.time() - 364 * 86_400, UTC):%Y-%m-%d}",
        "Calls": "/calls",
        "Calls with three results": "/calls?result=direct&result=message&result=operator",
        "Calls of one service": "/calls?service=freeze",
        "Calls by a result and a service that never meet": "/calls?result=message&service=freeze",
        "Calls with a common word": "/calls?q=my",
        "Calls with two common words that never meet": "/calls?q=card+mortgage",
        "Calls by result, service and day": f"/calls?result=direct&service=freeze&from={day}&to={day}",
        "Calls by filters that match nothing": "/calls?result=operator&service=freeze&q=my",
        "Calls of one caller": f"/calls?q={call.caller[1:]}",
        "One call": f"/calls/{call.id}",
        "Services": "/services",
        "Prompts": "/prompts",
        "Draft": "/draft",
        "Review": "/review",
        "New topics": "/topics",
        "Model": "/model",
        "Examples": "/examples",
        "Privacy, finding a caller": f"/privacy?caller={call.caller[1:]}",
        "Changes": "/changes",
    }


def milliseconds(client, path):
    times = []
    for _ in range(9):
        start = time.perf_counter()
        assert client.get(path).status in (200, 404)
        times.append(1000 * (time.perf_counter() - start))
    return statistics.median(times), max(times)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--calls", type=int, default=1_000_000)
    parser.add_argument("--reviews", type=int, default=500)
    parser.add_argument("--database", metavar="URL", help="an empty PostgreSQL database; default: SQLite")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        call_log = {"folder": folder} | ({"database": options.database} if options.database else {})
        setup = demo(call_log=call_log, recognition={"workers": 1})
        with console(setup) as client:
            empty = {
                name: milliseconds(client, path)
                for name, path in paths(SimpleNamespace(id="x", caller="+1")).items()
            }
        call = fill(setup, options.calls, options.reviews)
        with console(setup) as client:
            while "data-until-done" in client.get("/topics").text:
                time.sleep(1)
            full = {name: milliseconds(client, path) for name, path in paths(call).items()}
            start = time.perf_counter()
            assert "Erased." in client.post("/privacy/erase", caller=call.caller).text
            erasing = time.perf_counter() - start
    print_table(
        ["Page", "Empty, ms", f"With {options.calls:,} calls, median ms", "slowest of 9", "Ratio"],
        [
            [name, *(f"{ms:.0f}" for ms in (empty[name][0], *own)), f"{own[0] / empty[name][0]:.1f}"]
            for name, own in full.items()
        ],
    )
    print(f"Erasing a caller took {erasing:.1f} s.")


if __name__ == "__main__":
    main()
