"""Callers' answers, and models that name their examples with their labels."""

import sqlalchemy as sa
from alembic import op
from sqlalchemy import JSON, Boolean, Column, Double, Integer, Text

revision = "3"
down_revision = "2"

Key = sa.BigInteger().with_variant(Integer, "sqlite")


def upgrade() -> None:
    op.create_table(
        "answers",
        Column("call", Key, sa.ForeignKey("calls.number", ondelete="CASCADE"), primary_key=True),
        Column("caller_key", Text, nullable=False),
        *(Column(name, Double, nullable=False) for name in ("confidence", "weight")),
        Column("sure", Boolean, nullable=False),
        *(Column(name, Boolean) for name in ("agreed", "unserved")),
        Column("label", Text),
    )
    op.create_index("answers_by_check", "answers", ["sure", "agreed", "call"])
    connection = op.get_bind()
    documents = (sa.column(name, JSON) for name in ("services", "learned_from"))
    models = sa.table("models", *documents, *map(sa.column, ("number", "has_erased", "content", "examples")))
    labels = {row[0]: row[1] for row in connection.execute(sa.text("SELECT call_id, label FROM reviews"))}
    for number, services, ids in connection.execute(
        sa.select(models.c.number, models.c.services, models.c.learned_from)
    ).all():
        learned = {call_id: [labels[call_id], 1] for call_id in ids if labels.get(call_id)}
        values = {
            "services": {name: [] for name in services},
            "learned_from": learned,
            "examples": len(learned),
        }
        connection.execute(models.update().where(models.c.number == number).values(values))
    connection.execute(models.update().where(models.c.has_erased == sa.true()).values(content=b""))
    with op.batch_alter_table("models", table_kwargs={"sqlite_autoincrement": True}) as table:
        for name in ("basis", "checksum", "has_erased"):
            table.drop_column(name)
        table.add_column(Column("unserved_share", Double))
