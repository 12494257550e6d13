"""Named users and their sessions. The database holds only digests of passwords and of cookies."""

import hashlib
import hmac
import logging
import os
import secrets
import time
import unicodedata
from enum import StrEnum
from typing import NamedTuple

import sqlalchemy as sa

from engine.errors import CallsteerError
from engine.files import replacing
from ivr.calllog.database import SYSTEM, Database, note_change
from ivr.calllog.schema import login_failures, sessions, users

log = logging.getLogger(__name__)

FIRST_USER = "admin"
PASSWORD_FILE = "admin-password.txt"
RESET_FILE = "reset-admin"
PASSWORD_VARIABLE = "CALLSTEER_ADMIN_PASSWORD"
MIN_PASSWORD_LENGTH = 10
SESSION_SECONDS = 12 * 3600
_COST = 2**14, 8, 5  # scrypt's N, r and p: 16 MB
_MAX_NAME_LENGTH = 64


class Role(StrEnum):
    """Each may do all that the one before it may."""

    VIEWER = "viewer"
    SUPERVISOR = "supervisor"
    ADMIN = "admin"

    def includes(self, other: "Role") -> bool:
        return list(Role).index(self) >= list(Role).index(other)


class User(NamedTuple):
    name: str  # as it was typed
    role: Role


_USERS = sa.select(sa.func.coalesce(users.c.shown_name, users.c.name), users.c.role).order_by(users.c.name)


def _hashed(password: str, salt: str, cost: tuple[int, ...] = _COST) -> str:
    n, r, p = cost
    secret = unicodedata.normalize("NFKC", password).encode(errors="replace")
    key = hashlib.scrypt(secret, salt=salt.encode(), n=n, r=r, p=p, dklen=32)
    return f"scrypt${n}${r}${p}${salt}${key.hex()}"


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def canonical(name: str) -> str:
    """The same however the name is capitalized, and from any keyboard."""
    folded = unicodedata.normalize("NFKC", name).casefold().replace("i\N{COMBINING DOT ABOVE}", "i")
    return " ".join(folded.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'").split())


def name_digest(name: str) -> str:
    """Stored in place of a name that failed to log in, which may be a password typed in the wrong box."""
    return _digest(canonical(name))


def _named(name: str) -> sa.ColumnElement[bool]:
    return users.c.name == canonical(name)


def is_password(database: Database, name: str, password: str) -> bool:
    with database.reading() as connection:
        stored = connection.scalar(sa.select(users.c.password).where(_named(name)))
    if stored is None:
        _hashed(password, "")  # as slow as for a name that exists
        return False
    _, *cost, salt, _ = stored.split("$")
    return hmac.compare_digest(stored, _hashed(password, salt, tuple(map(int, cost))))


def _new_hash(password: str) -> str:
    if len(password) < MIN_PASSWORD_LENGTH:
        raise CallsteerError(f"A password needs at least {MIN_PASSWORD_LENGTH} characters.")
    return _hashed(password, secrets.token_hex(16))


def everyone(connection: sa.Connection) -> list[User]:
    return [User(name, Role(role)) for name, role in connection.execute(_USERS)]


def _is_name(name: str) -> bool:
    allowed = all(unicodedata.category(char)[0] in "LMN" or char in " .@'-_" for char in canonical(name))
    return (
        allowed
        and len(name) <= _MAX_NAME_LENGTH
        and any(map(str.isalnum, name))
        and canonical(name) != SYSTEM
    )


def add(database: Database, user: User, password: str, author: str) -> None:
    """Adding the same user with the same password again, as a double click does, changes nothing."""
    if not _is_name(user.name):
        raise CallsteerError(
            f"A name has up to {_MAX_NAME_LENGTH} letters, digits, spaces and any of . @ ' -"
        )
    row = {
        "name": canonical(user.name),
        "shown_name": user.name,
        "role": user.role,
        "password": _new_hash(password),
    }
    with database.writing() as connection:
        if not (existing := connection.execute(_USERS.where(_named(user.name))).first()):
            connection.execute(users.insert().values(**row, created=time.time()))
            _forget_failures(connection, user.name)
            note_change(connection, author, f"Added the user {user.name} as {user.role}")
    if existing and not (tuple(existing) == user and is_password(database, user.name, password)):
        raise CallsteerError(f"There is a user named {existing[0]} already.")


def _check_colleague(connection: sa.Connection, name: str, author: str) -> None:
    """The author stays an admin, so there is always one, even if two act on each other at once."""
    if canonical(name) == canonical(author):
        raise CallsteerError("You cannot remove yourself or change your own role. Ask another admin to.")
    if User(author, Role.ADMIN) not in everyone(connection):
        raise CallsteerError("You are no longer an admin.")


def remove(database: Database, name: str, author: str) -> None:
    with database.writing() as connection:
        _check_colleague(connection, name, author)
        if connection.execute(users.delete().where(_named(name))).rowcount:
            note_change(connection, author, f"Removed the user {name}")


def _update(connection: sa.Connection, name: str, **values: str) -> None:
    if not connection.execute(users.update().where(_named(name)).values(values)).rowcount:
        raise CallsteerError(f"There is no longer a user named {name}.")


def set_role(database: Database, user: User, author: str) -> None:
    with database.writing() as connection:
        _check_colleague(connection, user.name, author)
        _update(connection, user.name, role=user.role)
        note_change(connection, author, f"Gave {user.name} the role of {user.role}")


def set_password(database: Database, name: str, password: str, author: str) -> None:
    """Ends all of the user's sessions, and any wait that wrong passwords have earned."""
    hashed = _new_hash(password)
    with database.writing() as connection:
        _update(connection, name, password=hashed)
        connection.execute(sessions.delete().where(sessions.c.user_name == canonical(name)))
        _forget_failures(connection, name)
        note_change(
            connection,
            author,
            "Changed their password" if name == author else f"Reset the password of {name}",
        )
    if canonical(name) == FIRST_USER:
        (database.folder / PASSWORD_FILE).unlink(missing_ok=True)


def _forget_failures(connection: sa.Connection, name: str) -> None:
    connection.execute(login_failures.delete().where(login_failures.c.name_digest == name_digest(name)))


def make_first(database: Database) -> None:
    with database.writing() as connection:
        if not everyone(connection):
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
    _forget_failures(connection, FIRST_USER)
    note_change(connection, SYSTEM, f"Made the user {FIRST_USER}, with a new password")
    log.info("Log in to the console as %s, with the password in %s", FIRST_USER, source)


def begin_session(database: Database, name: str) -> str:
    token, expires = secrets.token_urlsafe(32), time.time() + SESSION_SECONDS
    with database.writing() as connection:
        connection.execute(
            sessions.insert().values(digest=_digest(token), user_name=canonical(name), expires=expires)
        )
    return token


def end_session(database: Database, token: str) -> None:
    with database.writing() as connection:
        connection.execute(sessions.delete().where(sessions.c.digest == _digest(token)))


def user_of(connection: sa.Connection, token: str) -> User | None:
    current = sessions.c.digest == _digest(token), sessions.c.expires > time.time()
    found = connection.execute(_USERS.join_from(users, sessions).where(*current)).first()
    return User(found[0], Role(found[1])) if found else None


def form_token(session_token: str) -> str:
    """Known only to pages that were served to this session."""
    return _digest(f"form {session_token}")
