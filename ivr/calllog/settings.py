"""The `call_log` section."""

import os
import re
from pathlib import Path
from typing import Annotated, Self

from pydantic import AfterValidator, Field, SecretStr, ValidationInfo, model_validator

from ivr.config.base import Section


def beside_configuration(path: Path, info: ValidationInfo) -> Path:
    return Path((info.context or {}).get("folder", ""), path.expanduser()).absolute()


def secret_from(given: SecretStr | None, variable: str | None, name: str) -> str | None:
    """A setting that is written in the file as `name`, or found in the variable that `name_env` names."""
    if given is not None and variable is not None:
        raise ValueError(f"give only one of {name} and {name}_env")
    if variable is None:
        return None if given is None else given.get_secret_value()
    if not os.environ.get(variable):
        raise ValueError(f"the environment variable that {name}_env names is not set")
    return os.environ[variable]


class CallLogSettings(Section):
    folder: Annotated[Path, AfterValidator(beside_configuration)] = Field(
        default=Path("callsteer-data"), validate_default=True
    )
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
