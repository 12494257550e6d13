"""Named users and their sessions. The database holds only digests of passwords and of cookies."""

import hashlib
import hmac
import logging
import os
import re
import secrets
import time
import unicodedata

import sqlalchemy as sa

from engine.errors import CallsteerError
from engine.files import replacing
from ivr.calllog.database import Database, note_change
from ivr.calllog.schema import sessions, users

log = logging.getLogger(__name__)

FIRST_USER = "admin"
PASSWORD_FILE = "admin-password.txt"
RESET_FILE = "reset-admin"
PASSWORD_VARIABLE = "CALLSTEER_ADMIN_PASSWORD"
MIN_PASSWORD_LENGTH = 10
SESSION_SECONDS = 12 * 3600
_SYSTEM = "callsteer"
_COST = 2**14, 8, 5  # scrypt's N, r and p: 16 MB


def _hashed(password: str, salt: str, cost: tuple[int, ...] = _COST) -> str:
    n, r, p = cost
    secret = unicodedata.normalize("NFKC", password).encode(errors="replace")
    key = hashlib.scrypt(secret, salt=salt.encode(), n=n, r=r, p=p, dklen=32)
    return f"scrypt${n}${r}${p}${salt}${key.hex()}"


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def canonical(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def is_password(database: Database, name: str, password: str) -> bool:
    with database.reading() as connection:
        stored = connection.scalar(sa.select(users.c.password).where(users.c.name == name))
    if stored is None:
        _hashed(password, "")  # as slow as for a name that exists
        return False
    _, *cost, salt, _ = stored.split("$")
    return hmac.compare_digest(stored, _hashed(password, salt, tuple(map(int, cost))))


def _new_hash(password: str) -> str:
    if len(password) < MIN_PASSWORD_LENGTH:
        raise CallsteerError(f"A password needs at least {MIN_PASSWORD_LENGTH} characters.")
    return _hashed(password, secrets.token_hex(16))


def names(connection: sa.Connection) -> list[str]:
    return list(connection.scalars(sa.select(users.c.name).order_by(users.c.name)))


def add(database: Database, name: str, password: str, author: str) -> None:
    if not re.fullmatch(r"\w[\w .@'-]{0,63}", name) or name == _SYSTEM:
        raise CallsteerError("A name has up to 64 letters, digits, spaces and any of . @ ' -")
    hashed = _new_hash(password)
    with database.writing() as connection:
        if name in names(connection):
            raise CallsteerError(f"There is a user named {name} already.")
        connection.execute(users.insert().values(name=name, password=hashed, created=time.time()))
        note_change(connection, author, f"Added the user {name}")


def remove(database: Database, name: str, author: str) -> None:
    with database.writing() as connection:
        if name == author or author not in names(connection):
            raise CallsteerError("You cannot remove yourself. Ask another user to.")
        if connection.execute(users.delete().where(users.c.name == name)).rowcount:
            note_change(connection, author, f"Removed the user {name}")


def set_password(database: Database, name: str, password: str) -> None:
    """Ends all of the user's sessions."""
    hashed = _new_hash(password)
    with database.writing() as connection:
        connection.execute(users.update().where(users.c.name == name).values(password=hashed))
        connection.execute(sessions.delete().where(sessions.c.user_name == name))
        note_change(connection, name, "Changed their password")
    if name == FIRST_USER:
        (database.folder / PASSWORD_FILE).unlink(missing_ok=True)


def make_first(database: Database) -> None:
    with database.writing() as connection:
        if not names(connection):
            _make_admin(connection, database, os.environ.get(PASSWORD_VARIABLE, ""))


def reset_if_asked(database: Database) -> None:
    """For when every password is lost. Whoever can write to the data folder can read the calls anyway."""
    if (request := database.folder / RESET_FILE).exists():
        with database.writing() as connection:
            connection.execute(users.delete().where(users.c.name == FIRST_USER))
            _make_admin(connection, database, "")
        request.unlink()


def _make_admin(connection: sa.Connection, database: Database, password: str) -> None:
    source = PASSWORD_VARIABLE
    if len(password) < MIN_PASSWORD_LENGTH:
        if password:
            log.warning("%s is ignored: it has fewer than %d characters", source, MIN_PASSWORD_LENGTH)
        # In a file, since logs are copied far and kept long.
        password, source = secrets.token_hex(10), str(database.folder / PASSWORD_FILE)
        with replacing(database.folder / PASSWORD_FILE) as file:
            os.fchmod(file.fileno(), 0o600)
            file.write(f"{password}\n".encode())
    connection.execute(
        users.insert().values(name=FIRST_USER, password=_new_hash(password), created=time.time())
    )
    note_change(connection, _SYSTEM, f"Made the user {FIRST_USER}, with a new password")
    log.info("Log in to the console as %s, with the password in %s", FIRST_USER, source)


def begin_session(database: Database, name: str) -> str:
    token, expires = secrets.token_urlsafe(32), time.time() + SESSION_SECONDS
    with database.writing() as connection:
        connection.execute(sessions.insert().values(digest=_digest(token), user_name=name, expires=expires))
    return token


def end_session(database: Database, token: str) -> None:
    with database.writing() as connection:
        connection.execute(sessions.delete().where(sessions.c.digest == _digest(token)))


def user_of(connection: sa.Connection, token: str) -> str | None:
    current = sessions.c.digest == _digest(token), sessions.c.expires > time.time()
    name: str | None = connection.scalar(sa.select(sessions.c.user_name).where(*current))
    return name


def form_token(session_token: str) -> str:
    """Known only to pages that were served to this session."""
    return _digest(f"form {session_token}")
