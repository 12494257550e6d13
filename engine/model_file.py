"""The model file: one .npz holding arrays and a JSON document that refers to them. Never a pickle."""

import io
import json
import zipfile
from pathlib import Path
from typing import Any

import numpy as np

from engine.errors import CallsteerError
from engine.files import replacing

FORMAT = 2

State = dict[str, Any]


def write_state(path: Path, state: State) -> None:
    arrays: dict[str, Any] = {}

    def set_aside(array: np.ndarray) -> dict[str, str]:
        name = f"array{len(arrays)}"
        arrays[name] = array
        return {"$array": name}

    document = json.dumps({"format": FORMAT, **state}, default=set_aside).encode()
    with replacing(path) as file:
        np.savez(file, allow_pickle=False, document=np.frombuffer(document, np.uint8), **arrays)


class NewerFormatError(CallsteerError):
    """The file is intact, so it must not be overwritten as if it were damaged."""


def read_state(path: Path, content: bytes | None = None) -> State:
    """With `content`, the file was read earlier and is not touched."""
    try:
        with (
            path.open("rb") if content is None else io.BytesIO(content) as stream,
            np.load(stream, allow_pickle=False) as file,
        ):
            state: State = json.loads(
                file["document"].tobytes(),
                object_hook=lambda value: file[value["$array"]] if value.keys() == {"$array"} else value,
            )
        version = state["format"]
    except OSError as error:
        raise CallsteerError(f"Cannot read the model {path}: {error.strerror}.") from error
    except (
        ValueError,
        KeyError,
        TypeError,
        EOFError,
        NotImplementedError,
        RuntimeError,
        zipfile.BadZipFile,
    ) as error:
        raise CallsteerError(f"{path} is damaged or is not a Callsteer model: train again.") from error
    if version not in range(1, FORMAT + 1):
        raise NewerFormatError(
            f"{path} is a model of format {version}, and this release reads up to format {FORMAT}: "
            "upgrade Callsteer, or delete the file and train again."
        )
    return state
