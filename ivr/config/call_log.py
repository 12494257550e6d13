"""The `call_log` section."""

import re
from pathlib import Path
from typing import Self

from pydantic import Field, SecretStr, model_validator

from ivr.config.base import LocalPath, Section, secret_from


class CallLogSettings(Section):
    folder: LocalPath = Field(default=Path("callsteer-data"), validate_default=True)
    database: SecretStr | None = None  # None: SQLite, in the folder
    database_env: str | None = None
    keep_days: float = Field(default=30, gt=0, le=36_500)
    audio: bool = False

    @property
    def postgresql(self) -> str | None:
        return secret_from(self.database, self.database_env, "database")

    @model_validator(mode="after")
    def _is_postgresql(self) -> Self:
        # The URL is not quoted, since it may hold a password.
        if self.postgresql is not None and not re.match(r"postgres(ql)?(\+psycopg)?://", self.postgresql):
            raise ValueError(
                "write the database like postgresql://user:password@host/name, or leave it out for SQLite"
            )
        return self
