"""Pretrained models: pinned to a revision, downloaded once, or read from a folder.

The cache and a user's folder have the same layout, OWNER/NAME/REVISION/FILE, so one can be a copy of the other.
"""

import contextlib
import logging
from pathlib import Path
from typing import TYPE_CHECKING

from engine.errors import CallsteerError
from engine.files import cache_folder, digest
from engine.progress import Progress, silent

if TYPE_CHECKING:
    import onnxruntime

PINNED = {
    "onnx-community/moonshine-tiny-ONNX": "a6da1241cd305dcd64eab1edbd615f2bb9aabb95",
    "onnx-community/moonshine-base-ONNX": "b1e9b6aae3c3c7298f10c3798393fdf38e8fbbad",
    "sentence-transformers/all-MiniLM-L6-v2": "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    "sentence-transformers/all-MiniLM-L12-v2": "a50ef00143b4d5391434df20ae11632588ac25be",
    "sentence-transformers/all-mpnet-base-v2": "e8c3b32edf5434bc2275fc9bab85f82640a19130",
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2": "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    "rhasspy/piper-voices": "787e2bde51f316fdd6727dbe37b765f37c766413",
}


def revision_of(repository: str) -> str:
    name, _, revision = repository.partition("@")
    return revision or PINNED.get(name, "main")


class ModelStore:
    def __init__(self, folder: Path | None = None, progress: Progress = silent) -> None:
        self.may_download = folder is None
        self.folder = folder or cache_folder() / "models"
        self.progress = progress

    def file(self, repository: str, name: str) -> Path:
        """A file of a Hugging Face repository, given as OWNER/NAME or OWNER/NAME@REVISION."""
        repository, revision = repository.partition("@")[0], revision_of(repository)
        home = self.folder / repository / revision[:12]
        path = home / name
        if path.is_file():
            return path
        self.require_downloads(path)

        from huggingface_hub import hf_hub_download

        logging.getLogger("huggingface_hub").setLevel(logging.ERROR)  # or two lines for each retry
        try:
            hf_hub_download(repository, name, revision=revision, local_dir=home)
        except Exception as error:  # the client raises its own, its HTTP library's and the system's errors
            raise self.download_error(f"{name} of {repository} from huggingface.co", error) from error
        return path

    def require_downloads(self, path: Path) -> None:
        if not self.may_download:
            raise CallsteerError(
                f"The models folder lacks {path}: run Callsteer once without `engine.models` on a machine "
                f"with internet access, and copy its {cache_folder() / 'models'}."
            )

    @staticmethod
    def download_error(what: str, error: BaseException) -> CallsteerError:
        while error.__cause__:  # the hub's own wrapping says only that something went wrong
            error = error.__cause__
        cause = (str(error).strip().splitlines() or [type(error).__name__])[0].split(". ")[0].rstrip(".")
        return CallsteerError(
            f"Cannot fetch {what} ({cause}): check the name and the network, "
            "or point `engine.models` at a folder that holds the models."
        )


def open_session(model: Path, keep_memory: bool = False) -> "onnxruntime.InferenceSession":
    """One thread by default: callers are spread over the cores, which beats spreading one model over them."""
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.inter_op_num_threads = 1
    options.log_severity_level = 3
    # Input lengths never repeat, so memory plans and an arena only hold on to the longest one seen.
    options.enable_mem_pattern = False
    options.enable_cpu_mem_arena = keep_memory
    try:
        return onnxruntime.InferenceSession(str(model), options, providers=["CPUExecutionProvider"])
    except Exception as error:  # onnxruntime's errors share no other base
        if model.is_relative_to(compiled_folder().parent):
            with contextlib.suppress(OSError):
                model.unlink()
                raise CallsteerError(f"{model} was damaged. It is built again at the next try.") from error
        raise CallsteerError(f"Cannot load the model {model}: delete it to have it fetched again.") from error


def compiled_folder(*identity: object) -> Path:
    """For graphs rebuilt from published weights. Anything that changes the graph belongs in the identity."""
    return cache_folder() / "compiled" / digest(*identity)
