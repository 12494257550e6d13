"""The model that the workers load. A reload that would train the same one keeps it, without opening it."""

from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from engine.progress import Progress
from ivr.config.setup import Setup

_MANY_EXAMPLES = 2000  # from which a first training takes minutes


@dataclass(frozen=True)
class ServedModel:
    path: Path
    version: str
    stamp: tuple[int, int] | None
    models_folder: Path | None
    warnings: list[str] = field(compare=False, default_factory=list)
    is_interim: bool = False


def served_model(setup: Setup, serving: ServedModel | None, hurried: bool, progress: Progress) -> ServedModel:
    """If `hurried`, a large line that has never been trained gets an interim model."""
    from engine.router import Router, embeddings_beside, version_of

    path, settings, examples = setup.model_path, setup.training_settings, setup.training_set
    interim_path = setup.state_folder / "interim-model.npz"
    is_first = not (path.exists() or setup.learned.examples) and (serving is None or serving.is_interim)
    is_interim = hurried and is_first and len(examples) >= _MANY_EXAMPLES
    if is_interim:
        # It is calibrated on typed text alone, which flatters it, so it is held to half the misroutes.
        rate = settings.max_misroute_rate / 2
        quick = {"spoken_examples": 0, "second_encoder": "none", "max_misroute_rate": rate}
        path, settings = interim_path, settings.model_copy(update=quick)
    elif not (serving and serving.is_interim):
        with suppress(OSError):  # the folder may be read-only
            interim_path.unlink()

    def stored(version: str, warnings: list[str]) -> ServedModel:
        stamp = (path.stat().st_mtime_ns, path.stat().st_size) if path.exists() else None
        return ServedModel(path, version, stamp, settings.models, warnings, is_interim)

    if serving and serving == stored(version_of(examples, settings), []):
        return serving
    if is_interim:
        router = Router.build(examples, settings, path, progress, embeddings_beside(setup.model_path))
        return stored(router.version, [])
    router = setup.router(progress)
    return stored(router.version, router.warnings)
