"""The tables, the same in SQLite and PostgreSQL. A change here needs a migration and a new REVISION.

Times are seconds since 1970.
"""

from typing import Any

import sqlalchemy as sa
from sqlalchemy import JSON, Boolean, Column, Double, Index, Integer, LargeBinary, Table, Text

REVISION = "4"
metadata = sa.MetaData()

# In SQLite, only a key of exactly this type is the row's own address.
Key = sa.BigInteger().with_variant(Integer, "sqlite")


def _required(kind: Any, *names: str) -> list[Column[Any]]:
    return [Column(name, kind, nullable=False) for name in names]


calls = Table(
    "calls",
    metadata,
    # The microsecond at which the call began, or the next free one: a span of time is a span of keys.
    Column("number", Key, primary_key=True, autoincrement=False),
    *_required(Text, "id", "node", "sip_call_id", "caller", "caller_name", "dialled", "model_version"),
    *_required(Text, "result", "service", "outcome", "target", "request", "guess"),
    *_required(Text, "terms"),  # what the call is found by
    *_required(Double, "started", "seconds"),
    *_required(Integer, "false_alarms"),
    *_required(JSON, "attempts"),
    Column("request_turn", Integer),
    Column("confidence", Double),
    Column("priority", Double),  # for review; null once reviewed, or with no request
    Column("lot", Double),  # the place in the random sample's order; null once drawn
    Column("packet_loss", Double),
    Column("jitter_seconds", Double),
    Index("calls_by_id", "id", unique=True),
    Index("calls_by_priority", "priority"),
    Index("calls_by_lot", "lot"),
    Index("calls_by_result", "result", "number", "service", "target"),  # counts without reading the calls
)

turns = Table(
    "turns",
    metadata,
    Column("call", Key, sa.ForeignKey("calls.number", ondelete="CASCADE"), primary_key=True),
    Column("position", Integer, primary_key=True),
    *_required(Double, "seconds"),
    *_required(Text, "action", "says", "keyed", "repaired"),
    *_required(JSON, "services", "nbest", "ranking", "thresholds"),
    *_required(Boolean, "asks_for_person", "reheard", "taken_back"),
    Column("reply_seconds", Double),
    Column("recognition_seconds", Double),
    Column("cause", Text, nullable=False, server_default=""),
    Column("audio", LargeBinary),
)

# What a caller's yes or no showed, for each call whose request the model decided. See answers.py.
answers = Table(
    "answers",
    metadata,
    Column("call", Key, sa.ForeignKey("calls.number", ondelete="CASCADE"), primary_key=True),
    *_required(Text, "caller_key"),
    *_required(Double, "confidence", "weight"),
    *_required(Boolean, "sure"),
    Column("agreed", Boolean),
    Column("unserved", Boolean),
    Column("label", Text),
    Index("answers_by_check", "sure", "agreed", "call"),
)

# Counts over time, so that the overview never reads the calls. They say nothing of any caller.
tallies = Table(
    "tallies",
    metadata,
    Column("measure", Text, primary_key=True),
    Column("minutes", Integer, primary_key=True),  # the length of the block of time
    Column("start", Integer, primary_key=True),  # minutes since 1970
    Column("name", Text, primary_key=True),
    *_required(Integer, "total"),
    sqlite_with_rowid=False,
)

# A reviewed request holds all that it needs, because it outlives its call.
reviews = Table(
    "reviews",
    metadata,
    Column("call_id", Text, primary_key=True),
    *_required(Text, "caller", "caller_key", "reviewer", "model_version"),
    *_required(Double, "started", "reviewed"),
    *_required(Boolean, "sampled"),
    *_required(JSON, "nbest"),
    Column("label", Text),  # null: the reviewer could not tell
    Column("transcript", Text),  # null: nobody has checked the words
    Column("sent_to", Text),  # the service, if the caller was sent there without a question
    Column("audio", LargeBinary),
    Index("reviews_by_caller", "caller_key"),
    Index("reviews_by_time", "reviewed"),
    Index("reviews_by_label", "label"),
    Index("reviews_by_sample", "sampled", "model_version", "sent_to", "label"),
)

models = Table(
    "models",
    metadata,
    Column("number", Key, primary_key=True),
    *_required(Text, "version", "trainer"),
    *_required(Double, "trained"),
    *_required(Integer, "examples"),
    Column("unserved_share", Double),
    *_required(JSON, "services", "report", "learned_from"),
    *_required(LargeBinary, "content"),
    sqlite_autoincrement=True,
)

# Small documents that every node follows: the live model, the switches, a training in progress.
state = Table("state", metadata, Column("name", Text, primary_key=True), *_required(JSON, "value"))

nodes = Table(
    "nodes",
    metadata,
    Column("name", Text, primary_key=True),
    *_required(Double, "seen"),
    *_required(JSON, "status"),
)

# So that a record that was still in some node's spool is not stored after its caller's erasure.
erasures = Table("erasures", metadata, Column("digest", Text, primary_key=True), *_required(Double, "erased"))

users = Table(
    "users",
    metadata,
    Column("name", Text, primary_key=True),
    *_required(Text, "password"),
    *_required(Double, "created"),
    Column("role", Text, nullable=False, server_default="admin"),
    Column("shown_name", Text),  # as typed; null: the same as the name, which logins are matched against
)

login_failures = Table(
    "login_failures",
    metadata,
    Column("name_digest", Text, primary_key=True),
    Column("address", Text, primary_key=True),
    *_required(Integer, "count"),
    *_required(Double, "failed"),
)

# The last one that is not undone holds all the edits that lie over config.yaml.
publications = Table(
    "publications",
    metadata,
    Column("number", Key, primary_key=True),
    *_required(Double, "made"),
    *_required(Text, "author", "digest"),
    *_required(JSON, "edits", "summary"),
    Column("undone_by", Text),
    sqlite_autoincrement=True,
)

sessions = Table(
    "sessions",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("user_name", Text, sa.ForeignKey("users.name", ondelete="CASCADE"), nullable=False),
    *_required(Double, "expires"),
)

changes = Table(
    "changes",
    metadata,
    Column("number", Key, primary_key=True),
    *_required(Double, "made"),
    *_required(Text, "author", "description"),
)
