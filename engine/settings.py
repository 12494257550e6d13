"""Everything that shapes a trained router: the `engine` section of the configuration."""

from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, field_validator, model_validator

ENGLISH_ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
LARGER_ENGLISH_ENCODER = "sentence-transformers/all-mpnet-base-v2"
MULTILINGUAL_ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
ENGLISH_VOICES = ("en_US-ljspeech-medium", "en_US-john-medium", "en_US-kristin-medium")
MOONSHINE_MODELS = ("moonshine-tiny", "moonshine-base")

_PUBLISHED = {
    "nbest": 4,
    "second_recognizer": "none",
    "expect_examples": False,
    "sanitizer": "model2",
    "classifier": "retrieval",
    "learn_from_recognizer": False,
    "second_encoder": "none",
    "library": False,
}


class Section(BaseModel):
    model_config = ConfigDict(
        extra="forbid", frozen=True, allow_inf_nan=False, defer_build=True, hide_input_in_errors=True
    )


class RetrievalSettings(Section):
    measure: Literal["cosine", "relevance"] = "relevance"
    self_score: bool = True
    mu: float = Field(default=0.5, ge=0, le=1)
    votes: int = Field(default=5, ge=1, le=100)
    phrases: int = Field(default=0, ge=0, le=2000)


class ServiceHint(Section):
    """What is known of a service apart from its examples."""

    label: str
    name: str = ""  # as spoken
    like: tuple[str, ...] = ()  # topics of the library; with none, those that it plainly matches
    unlike: tuple[str, ...] = ()
    borrows: bool = True


class Settings(Section):
    services: tuple[ServiceHint, ...] = Field(default=(), repr=False)
    unserved_share: float = Field(default=0.2, ge=0, le=0.9)
    max_misroute_rate: float = Field(default=0.02, gt=0, lt=1)
    pipeline: Literal["default", "published"] = "default"
    language: str = "en"
    models: Path | None = None

    recognizer: str = "moonshine-tiny"
    second_recognizer: str = "moonshine-base"
    nbest: int = Field(default=4, ge=1, le=10)
    expect_examples: bool = True

    voices: tuple[str, ...] = ENGLISH_VOICES
    spoken_examples: int = Field(default=240, ge=0, le=100_000)
    sanitizer: Literal["phrases", "model2", "none"] = "phrases"

    classifier: Literal["kernel", "retrieval"] = "kernel"
    encoder: str = ENGLISH_ENCODER
    second_encoder: str = LARGER_ENGLISH_ENCODER
    library: bool = True
    learn_from_recognizer: bool = True
    retrieval: RetrievalSettings = RetrievalSettings()
    person_phrases: tuple[str, ...] = ()

    @model_validator(mode="before")
    @classmethod
    def _follow_other_settings(cls, given: Any) -> Any:
        """Some defaults depend on the pipeline, language and recognizer. What was given always wins."""
        if not isinstance(given, dict):
            return given
        implied: dict[str, Any] = {}
        recognizer = str(given.get("recognizer", "moonshine-tiny"))
        if recognizer != "moonshine-tiny":
            implied["second_recognizer"] = "none"
        if recognizer.startswith("vosk:"):
            # Vosk's phrase list shuts out every other word, so it has to be asked for.
            implied["expect_examples"] = False
        if not _is_english(str(given.get("language", "en"))):
            implied |= {"encoder": MULTILINGUAL_ENCODER, "voices": (), "library": False}
        if (implied | given).get("encoder", ENGLISH_ENCODER) != ENGLISH_ENCODER:
            implied["second_encoder"] = "none"
        if given.get("pipeline") == "published":
            implied |= _PUBLISHED
        return implied | given

    @field_validator("recognizer", "second_recognizer")
    @classmethod
    def _known_recognizer(cls, name: str, field: Any) -> str:
        optional = ("none",) if field.field_name == "second_recognizer" else ()
        if name in (*MOONSHINE_MODELS, *optional) or (name.startswith("vosk:") and name != "vosk:"):
            return name
        raise ValueError(f"use {', '.join((*optional, *MOONSHINE_MODELS))}, vosk:MODEL-NAME or vosk:FOLDER")

    @model_validator(mode="after")
    def _recognizer_knows_language(self) -> "Settings":
        if not _is_english(self.language) and {self.recognizer, self.second_recognizer} & set(
            MOONSHINE_MODELS
        ):
            raise ValueError(
                "Moonshine knows English only: for another language set `recognizer: vosk:MODEL-NAME`"
            )
        return self

    def located_in(self, folder: Path) -> "Settings":
        """With the names that are files or folders in `folder` made absolute."""

        def located(name: str) -> str:
            prefix = "vosk:" if name.startswith("vosk:") else ""
            path = folder / Path(name.removeprefix(prefix)).expanduser()
            is_plain_name = not prefix and "/" not in name and "." not in name
            return name if is_plain_name or not path.exists() else f"{prefix}{path.resolve()}"

        changes: dict[str, Any] = {
            name: located(getattr(self, name))
            for name in ("recognizer", "second_recognizer", "encoder", "second_encoder")
        }
        changes["voices"] = tuple(map(located, self.voices))
        changes["models"] = self.models and (folder / self.models.expanduser()).resolve()
        return self.model_copy(update=changes)


def _is_english(language: str) -> bool:
    return language.lower().replace("_", "-").split("-")[0] in {"en", "english"}
