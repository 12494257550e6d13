"""Roles, publications, the causes of replies, and counts by the quarter of an hour."""

import hashlib

import sqlalchemy as sa
from alembic import op
from sqlalchemy import JSON, Column, Double, Integer, Text

revision = "2"
down_revision = "1"

_BY_MESSAGE = "result IN ('direct', 'assisted') AND target = ''"
_DISPOSITION = f"CASE WHEN {_BY_MESSAGE} THEN 'message' ELSE result END"


def upgrade() -> None:
    op.add_column("users", Column("role", Text, nullable=False, server_default="admin"))
    op.add_column("users", Column("shown_name", Text))
    op.add_column("turns", Column("cause", Text, nullable=False, server_default=""))
    op.create_index("calls_by_result", "calls", ["result", "number", "service", "target"])
    op.create_table(
        "login_failures",
        *(Column(name, Text, primary_key=True) for name in ("name_digest", "address")),
        Column("count", Integer, nullable=False),
        Column("failed", Double, nullable=False),
    )
    op.create_table(
        "publications",
        Column("number", sa.BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
        Column("made", Double, nullable=False),
        *(Column(name, Text, nullable=False) for name in ("author", "digest")),
        *(Column(name, JSON, nullable=False) for name in ("edits", "summary")),
        Column("undone_by", Text),
        sqlite_autoincrement=True,
    )
    _index_messages()
    _split_hours()


def _index_messages() -> None:
    """A call that a message answered is now found under that, and no longer among the transfers."""
    direct, assisted, message = (
        f"r={hashlib.sha256(name).hexdigest()[:12]}" for name in (b"direct", b"assisted", b"message")
    )
    indexed = f"number, terms FROM calls WHERE {_BY_MESSAGE}"
    is_sqlite = op.get_bind().dialect.name == "sqlite"
    if is_sqlite:
        op.execute(f"INSERT INTO calls_by_term (calls_by_term, rowid, terms) SELECT 'delete', {indexed}")
    renamed = f"replace(replace(terms, '{direct}', '{message}'), '{assisted}', '{message}')"
    op.execute(f"UPDATE calls SET terms = {renamed} WHERE {_BY_MESSAGE}")
    if is_sqlite:
        op.execute(f"INSERT INTO calls_by_term (rowid, terms) SELECT {indexed}")


def _split_hours() -> None:
    """Calls that are still kept move to their own quarter. What is known only by its hour goes in the first."""
    op.execute("CREATE TABLE quarters AS SELECT measure, hour * 60 AS start, name, total FROM tallies")
    for measure, name in {
        "result": "result",
        "service": "service",
        "by service": f"{_DISPOSITION} || ' ' || service",
        "by dialled": f"{_DISPOSITION} || ' ' || dialled",
    }.items():
        counted = f"FROM calls WHERE {name} <> '' GROUP BY 2, 3"
        insert = f"INSERT INTO quarters SELECT '{measure}',"
        op.execute(f"{insert} number / 900000000 * 15, {name}, count(*) {counted}")
        if measure == name:
            op.execute(f"{insert} number / 3600000000 * 60, {name}, -count(*) {counted}")
    op.drop_table("tallies")
    op.create_table(
        "tallies",
        Column("measure", Text, primary_key=True),
        *(Column(name, Integer, primary_key=True) for name in ("minutes", "start")),
        Column("name", Text, primary_key=True),
        Column("total", Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    for minutes in (15, 60, 360, 1440):
        op.execute(
            f"INSERT INTO tallies SELECT measure, {minutes}, start / {minutes} * {minutes}, name, sum(total) "
            "FROM quarters GROUP BY 1, 3, 4 HAVING sum(total) > 0"
        )
    op.drop_table("quarters")
