"""Slows the guessing of one name's password from one address, on every node. Nobody else has to wait."""

import math
import threading
import time

import sqlalchemy as sa

from engine.errors import CallsteerError
from ivr.calllog.database import Database, put
from ivr.calllog.schema import login_failures
from ivr.console import accounts

FREE_FAILURES = 10
_FIRST_WAIT, _LONGEST_WAIT = 30, 300  # seconds; it doubles with each further failure
_REMEMBERED_SECONDS = 3600
_ONE_AT_A_TIME = threading.Lock()  # hashing is made to be costly, and calls need the processor


def check_password(database: Database, name: str, password: str, address: str) -> None:
    key = {"name_digest": accounts.name_digest(name), "address": address}
    with _ONE_AT_A_TIME:
        with database.reading() as connection:
            row = connection.execute(sa.select(*login_failures.c["count", "failed"]).filter_by(**key)).first()
        now = time.time()
        count, failed = row if row and row[1] > now - _REMEMBERED_SECONDS else (0, 0)
        if count >= FREE_FAILURES:
            wait = failed + min(_FIRST_WAIT * 2 ** (count - FREE_FAILURES), _LONGEST_WAIT) - now
            if wait > 0:
                raise CallsteerError(
                    f"Too many wrong passwords for this name. Wait {math.ceil(wait)} seconds, "
                    "or ask an admin to reset the password."
                )
        if not accounts.is_password(database, name, password):
            with database.writing() as connection:
                connection.execute(
                    login_failures.delete().where(login_failures.c.failed < now - _REMEMBERED_SECONDS)
                )
                put(connection, login_failures, **key, count=count + 1, failed=now)
            raise CallsteerError("The name or the password is wrong.")
        if row:
            with database.writing() as connection:
                connection.execute(login_failures.delete().filter_by(**key))
