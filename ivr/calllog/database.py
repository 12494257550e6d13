"""Connections to SQLite or PostgreSQL, and the few things that they do differently."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from engine.errors import CallsteerError
from ivr.calllog import schema
from ivr.calllog.spool import make_private
from ivr.config.call_log import CallLogSettings

SYSTEM = "callsteer"  # the author of the changes that no user made
_LOCK = 0x43616C6C  # any number, as long as every node uses the same
# A server that vanishes without closing its connections is noticed within about ten seconds.
_TIMEOUTS = {
    "connect_timeout": 3,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "tcp_user_timeout": 10_000,
}
_PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON")


class Database:
    def __init__(self, settings: CallLogSettings) -> None:
        self.folder = settings.folder
        self.is_sqlite = settings.postgresql is None
        # Errors reach the log, and parameters are callers' words.
        if settings.postgresql is None:
            url = sa.URL.create("sqlite", database=str(self.folder / "calls.sqlite"))
            self._engine = sa.create_engine(url, connect_args={"timeout": 20}, hide_parameters=True)
            sa.event.listen(self._engine, "connect", _prepare_sqlite)
            return
        try:
            url = sa.make_url(settings.postgresql).set(drivername="postgresql+psycopg")
        except (SQLAlchemyError, ValueError):
            raise CallsteerError("call_log.database is not a URL like postgresql://user@host/name.") from None
        # A prepared statement's one plan cannot suit both a rare word and a common one.
        options = {key: value for key, value in _TIMEOUTS.items() if key not in url.query}
        self._engine = sa.create_engine(
            url, connect_args=options | {"prepare_threshold": None}, pool_pre_ping=True, hide_parameters=True
        )

    def reading(self) -> sa.Connection:
        return self._engine.connect()

    @contextmanager
    def writing(self) -> Iterator[sa.Connection]:
        """One transaction. Writers take turns, across nodes too, so what one reads stays true until it ends."""
        with self._engine.begin() as connection:
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            else:
                # A node that hangs in its turn must not hold up the others.
                connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = '15s'")
                connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_LOCK)))
            yield connection

    def migrate(self) -> None:
        make_private(self.folder)
        with self.writing() as connection:
            if sa.inspect(connection).has_table("alembic_version"):
                revision = connection.scalar(sa.text("SELECT version_num FROM alembic_version"))
                if revision == schema.REVISION:
                    return
                if int(revision or 0) > int(schema.REVISION):
                    raise CallsteerError("The database was made by a later release: upgrade Callsteer.")
            from alembic import command, config

            alembic = config.Config(attributes={"connection": connection})
            scripts = str(Path(__file__).with_name("migrations"))
            alembic.set_main_option("script_location", scripts.replace("%", "%%"))
            command.upgrade(alembic, "head")

    def scrub(self) -> None:
        """Leaves no trace of deleted rows in SQLite's files. PostgreSQL's own vacuum does that in its time."""
        if self.is_sqlite:
            with self.writing() as connection:
                connection.exec_driver_sql("INSERT INTO calls_by_term (calls_by_term) VALUES ('optimize')")
            with self.reading() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self._engine.dispose()


def _prepare_sqlite(connection: Any, _: object) -> None:
    connection.isolation_level = None  # `writing` begins its own transactions
    for pragma in _PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")


def insert(connection: sa.Connection, table: sa.Table) -> postgresql.Insert | sqlite.Insert:
    """One that has `on_conflict_do_update`."""
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


def put(connection: sa.Connection, table: sa.Table, **values: Any) -> None:
    """Adds the row, or replaces the one with its key."""
    statement = insert(connection, table).values(values)
    connection.execute(statement.on_conflict_do_update(index_elements=list(table.primary_key), set_=values))


def get_state(connection: sa.Connection, name: str) -> dict[str, Any]:
    return connection.scalar(sa.select(schema.state.c.value).where(schema.state.c.name == name)) or {}


def set_state(connection: sa.Connection, name: str, value: dict[str, Any]) -> None:
    put(connection, schema.state, name=name, value=value)


def note_change(connection: sa.Connection, author: str, description: str) -> None:
    """In the change's own transaction, so that there is never one without the other."""
    connection.execute(
        schema.changes.insert().values(made=time.time(), author=author, description=description)
    )


def cause_of(error: Exception) -> str:
    """One line, with neither a statement nor its values."""
    cause = error.orig if isinstance(error, DBAPIError) else getattr(error, "strerror", None) or error
    return (str(cause).strip().splitlines() or [type(error).__name__])[0].rstrip(".")
