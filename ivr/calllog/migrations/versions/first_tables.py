"""The first tables."""

from typing import Any

import sqlalchemy as sa
from alembic import op
from sqlalchemy import JSON, Boolean, Column, Double, Integer, LargeBinary, Text

revision = "1"
down_revision = None

Key = sa.BigInteger().with_variant(Integer, "sqlite")

_WORD_INDEX = {
    "postgresql": ["CREATE INDEX calls_by_term ON calls USING gin (string_to_array(terms, ' '))"],
    "sqlite": [
        """CREATE VIRTUAL TABLE calls_by_term USING fts5(terms, content=calls, content_rowid=number,
           detail=none, columnsize=0, tokenize="ascii tokenchars '''$='")""",
        """CREATE TRIGGER call_added AFTER INSERT ON calls BEGIN
           INSERT INTO calls_by_term (rowid, terms) VALUES (new.number, new.terms); END""",
        """CREATE TRIGGER call_deleted AFTER DELETE ON calls BEGIN
           INSERT INTO calls_by_term (calls_by_term, rowid, terms) VALUES ('delete', old.number, old.terms);
           END""",
    ],
}


def _required(kind: Any, *names: str) -> list[Column[Any]]:
    return [Column(name, kind, nullable=False) for name in names]


def upgrade() -> None:
    _calls()
    _learning()
    _console()


def _calls() -> None:
    op.create_table(
        "calls",
        Column("number", Key, primary_key=True, autoincrement=False),
        *_required(Text, "id", "node", "sip_call_id", "caller", "caller_name", "dialled", "model_version"),
        *_required(Text, "result", "service", "outcome", "target", "request", "guess", "terms"),
        *_required(Double, "started", "seconds"),
        *_required(Integer, "false_alarms"),
        *_required(JSON, "attempts"),
        Column("request_turn", Integer),
        *(Column(name, Double) for name in ("confidence", "priority", "lot")),
    )
    for column in ("id", "priority", "lot"):
        op.create_index(f"calls_by_{column}", "calls", [column], unique=column == "id")
    for statement in _WORD_INDEX[op.get_bind().dialect.name]:
        op.execute(statement)
    op.create_table(
        "turns",
        Column("call", Key, sa.ForeignKey("calls.number", ondelete="CASCADE"), primary_key=True),
        Column("position", Integer, primary_key=True),
        *_required(Double, "seconds"),
        *_required(Text, "action", "says", "keyed", "repaired"),
        *_required(JSON, "services", "nbest", "ranking", "thresholds"),
        *_required(Boolean, "asks_for_person", "reheard", "taken_back"),
        Column("reply_seconds", Double),
        Column("recognition_seconds", Double),
        Column("audio", LargeBinary),
    )
    op.create_table(
        "tallies",
        Column("measure", Text, primary_key=True),
        Column("hour", Integer, primary_key=True),
        Column("name", Text, primary_key=True),
        *_required(Integer, "total"),
        sqlite_with_rowid=False,
    )
    op.create_table("erasures", Column("digest", Text, primary_key=True), *_required(Double, "erased"))


def _learning() -> None:
    op.create_table(
        "reviews",
        Column("call_id", Text, primary_key=True),
        *_required(Text, "caller", "caller_key", "reviewer", "model_version"),
        *_required(Double, "started", "reviewed"),
        *_required(Boolean, "sampled"),
        *_required(JSON, "nbest"),
        *(Column(name, Text) for name in ("label", "transcript", "sent_to")),
        Column("audio", LargeBinary),
    )
    op.create_index("reviews_by_caller", "reviews", ["caller_key"])
    op.create_index("reviews_by_time", "reviews", ["reviewed"])
    op.create_index("reviews_by_label", "reviews", ["label"])
    op.create_index("reviews_by_sample", "reviews", ["sampled", "model_version", "sent_to", "label"])
    op.create_table(
        "models",
        Column("number", Key, primary_key=True),
        *_required(Text, "version", "basis", "trainer", "checksum"),
        *_required(Double, "trained"),
        *_required(Integer, "examples"),
        *_required(Boolean, "has_erased"),
        *_required(JSON, "services", "report", "learned_from"),
        *_required(LargeBinary, "content"),
        sqlite_autoincrement=True,
    )


def _console() -> None:
    op.create_table("state", Column("name", Text, primary_key=True), *_required(JSON, "value"))
    op.create_table(
        "nodes",
        Column("name", Text, primary_key=True),
        *_required(Double, "seen"),
        *_required(JSON, "status"),
    )
    op.create_table(
        "users",
        Column("name", Text, primary_key=True),
        *_required(Text, "password"),
        *_required(Double, "created"),
    )
    op.create_table(
        "sessions",
        Column("digest", Text, primary_key=True),
        Column("user_name", Text, sa.ForeignKey("users.name", ondelete="CASCADE"), nullable=False),
        *_required(Double, "expires"),
    )
    op.create_table(
        "changes",
        Column("number", Key, primary_key=True),
        *_required(Double, "made"),
        *_required(Text, "author", "description"),
    )
