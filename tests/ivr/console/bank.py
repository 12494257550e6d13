"""A small bank, and what a supervisor does with its server."""

import sqlalchemy as sa

from ivr.calllog import schema
from tests.ivr.logged import call, label, store
from tests.ivr.scripted import said
from tests.serving import eventually

BANK = """\
operator: 100
engine: {spoken_examples: 0, second_recognizer: none}
services:
  freeze:
    extension: 210
    examples: [I lost my card, somebody stole my wallet, please block my card, my card is missing]
  balance:
    extension: 205
    key: 1
    examples: [what is my balance, how much money do I have, tell me my account balance, check my balance]
"""
# What the bank's examples do not teach.
PIGGY = [
    f"{opening} my {thing}"
    for opening in ("how heavy is", "how full is", "can you weigh", "please rattle", "look inside")
    for thing in ("piggy bank", "little piggy", "china piggy", "pink piggy")
]


def start_afresh(server):
    """Puts a running server back as it was at its first start, so that tests need no order."""
    with server.database.writing() as connection:
        for table in reversed(
            [table for table in schema.metadata.sorted_tables if table is not schema.nodes]
        ):
            connection.execute(
                table.delete().where(table.c.name != "admin" if table is schema.users else sa.true())
            )
    eventually(lambda: not (server.database.folder / "published.json").exists())
    if (path := server.folder / "config.yaml").read_text() != server.first_config:
        reloads = server.log.count("Reloaded")
        path.write_text(server.first_config)
        eventually(lambda: server.log.count("Reloaded") > reloads)
    eventually(lambda: not server.client.health()["closed"] and in_service(server.database) == [""])


def in_service(database):
    """The version of what is published, as each node has it."""
    with database.reading() as connection:
        return [status["published"] for status in connection.scalars(sa.select(schema.nodes.c.status))]


def piggy_calls(server, reviewed=0):
    entries = store(server.database, *(call(said(text, freeze=0.3, balance=0.2)) for text in PIGGY))
    for entry in entries[:reviewed]:
        label(server.database, entry, "balance")
    return entries


def retrain(server):
    server.client.post("/model/retrain")
    eventually(lambda: "data-until-done" not in server.client.get("/model").text)
