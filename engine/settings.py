"""Everything that shapes a trained router: the `engine` section of the configuration."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field


class Settings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    max_misroute_rate: float = Field(0.02, gt=0, lt=1)
    pipeline: Literal["default", "published"] = "default"
    recognizer: str = "moonshine-tiny"
    # A folder that holds the models; nothing is downloaded when it is set.
    models: Path | None = None
