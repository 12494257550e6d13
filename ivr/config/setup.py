"""A configuration file together with everything beside it."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Self

from pydantic import ValidationError

from engine.decision import OUT_OF_SCOPE
from engine.errors import CallsteerError
from engine.files import replacing
from engine.labelled import Example, label_key, read_labelled
from engine.progress import Progress
from engine.settings import ServiceHint, Settings
from ivr.config.directory import Directory, amended, read_people
from ivr.config.document import Document, explained, suggestion
from ivr.config.learned import (
    EMBEDDINGS_FILE,
    LEARNED_FILE,
    MODELS_FOLDER,
    THRESHOLD_FILE,
    Learned,
    MeasuredThreshold,
)
from ivr.config.like import service_hint
from ivr.config.lookups import Choices, LookupTable
from ivr.config.overlay import PEOPLE, Edit, Overlay, applied, mirror_path, read_mirror, version_of
from ivr.config.sections import Config, Problem
from ivr.config.sip import SipSettings
from ivr.config.wording import Phrasebook, Vocabulary, load_phrasebook, load_vocabulary, prompt_problems

if TYPE_CHECKING:
    from engine.router import Router


class InvalidEditsError(CallsteerError):
    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__(problems)
        self.problems = problems

    def __str__(self) -> str:
        return " ".join(
            f"{'.'.join(map(str, place))}: {problem}".removeprefix(": ") for place, problem in self.problems
        )


@dataclass(frozen=True)
class Setup:
    path: Path
    config: Config
    phrasebook: Phrasebook
    vocabulary: Vocabulary
    overlay: Overlay = field(default_factory=Overlay)
    given_learned: Learned | None = None  # in place of the data folder's
    directory: Directory = field(default_factory=Directory)
    lookup_tables: Mapping[int, LookupTable] = field(default_factory=dict)  # by the lookup's position

    @property
    def state_folder(self) -> Path:
        """What is made from the configuration, and can be made again."""
        return self.path.parent / ".callsteer"

    @property
    def model_path(self) -> Path:
        """In the private data folder once the model holds callers' words."""
        if not self.learned.examples:
            return self.state_folder / "model.npz"
        return self.config.call_log.folder / MODELS_FOLDER / self.learned.model_name

    @property
    def learned_path(self) -> Path:
        return self.config.call_log.folder / LEARNED_FILE

    @cached_property
    def learned(self) -> Learned:
        return self.given_learned or Learned.read(self.learned_path)

    def with_learned(self, learned: Learned | None) -> Self:
        return replace(self, given_learned=learned)

    @property
    def conversations_path(self) -> Path:
        return self.path.with_name("conversations.yaml")

    @property
    def engine_settings(self) -> Settings:
        settings = self.config.engine.located_in(self.path.parent)
        return settings.model_copy(update={"max_misroute_rate": self.config.max_misroute_rate})

    @property
    def voice(self) -> str | None:
        voice = self.config.voice
        return str((self.path.parent / voice).resolve()) if voice and voice.endswith(".onnx") else voice

    def with_sip(self, sip: SipSettings) -> Self:
        config = self.config.model_copy(update={"sip": sip})
        return replace(self, config=config, phrasebook=load_phrasebook(self.path.parent / "prompts", config))

    def router(self, progress: Progress, path: Path | None = None) -> "Router":
        """The live model: the configuration and what was learned. It is trained anew if either has changed."""
        from engine.router import Router

        embeddings = self._learned_embeddings() if self.learned.examples else None
        path = path or self.model_path
        router = Router.build(self.training_set, self.training_settings, path, progress, embeddings)
        return router.with_threshold(self.measured_threshold())

    def train(self, progress: Progress) -> "Router":
        """The same, but not stored."""
        from engine.router import Router

        router = Router.train(self.training_set, self.training_settings, progress, self._learned_embeddings())
        return router.with_threshold(self.measured_threshold())

    @property
    def training_settings(self) -> Settings:
        share = self.learned.unserved_share if self.learned.examples else None
        measured = {} if share is None else {"unserved_share": share}
        return self.engine_settings.model_copy(update={"services": self.service_hints, **measured})

    def _learned_embeddings(self) -> Path:
        """One file for all models with callers' words, which begins as a copy of the configuration's."""
        from engine.router import embeddings_beside

        if not (path := self.config.call_log.folder / MODELS_FOLDER / EMBEDDINGS_FILE).exists():
            with suppress(OSError, CallsteerError), replacing(path) as file:
                file.write(embeddings_beside(self.with_learned(Learned()).model_path).read_bytes())
        return path

    def measured_threshold(self) -> float | None:
        measured = MeasuredThreshold.read(self.config.call_log.folder / THRESHOLD_FILE)
        holds = (
            self.config.learning.spot_checks and measured.max_misroute_rate == self.config.max_misroute_rate
        )
        return measured.transfer if holds else None

    @property
    def training_set(self) -> list[Example]:
        return self.learned.added_to(self.examples, self.config.services)

    def sources(self) -> list[Path]:
        """The files whose change calls for a reload."""
        prompts = sorted((self.path.parent / "prompts").glob("[!.]*"))
        mirrors = mirror_path(self.config.call_log.folder), self.learned_path
        config = self.config
        tables = [source.file for source in (config.directory, *config.lookups) if source and source.file]
        return [self.path, *mirrors, *config.training, *tables, *prompts]

    def with_edits(self, edits: Sequence[Edit]) -> "Setup":
        """These in place of its own. Raises InvalidEditsError."""
        return _edited(self.path, self.vocabulary, replace(self.overlay, edits=tuple(edits)))

    def with_published(self, edits: Sequence[Edit]) -> "Setup":
        """As it would be loaded with these."""
        is_same = version_of(edits) == self.overlay.version
        return self if is_same else _published(self.path, self.vocabulary, self.overlay, edits)

    @cached_property
    def examples(self) -> list[Example]:
        services = self.config.services
        examples = [Example(label, text) for label, service in services.items() for text in service.examples]
        # People are matched by sound, so their rows teach the services nothing.
        examples += [row for row in self._training_rows if row.label in services or row.label == OUT_OF_SCOPE]
        taught = {example.label for example in examples}
        if untaught := [
            label for label in services if label not in taught and not self.config.is_in_library(label)
        ]:
            problem = (
                "there is nothing to learn it from. Add `examples:`, `like:`, or rows to a training file."
            )
            raise Document(self.path).error(*((("services", label), problem) for label in untaught))
        return examples

    @property
    def unused_intents(self) -> list[str]:
        """Another product's export has intents such as "greet", which no service is meant for."""
        known = {*self.config.services, OUT_OF_SCOPE}
        return sorted({row.label for row in self._training_rows if row.is_imported} - known)

    @cached_property
    def _training_rows(self) -> list[Example]:
        return [row for file in self.config.training for row in self.labelled(file, for_training=True)]

    @property
    def service_hints(self) -> tuple[ServiceHint, ...]:
        config = self.config
        return tuple(
            service_hint(label, config.spoken_name(label), s.like) for label, s in config.services.items()
        )

    def labelled(self, file: Path, for_training: bool = False) -> list[Example]:
        """The rows of a labelled file, each under the name that the configuration gives its service or person."""
        services = {label_key(name): name for name in (*self.config.services, OUT_OF_SCOPE)}
        known = self.directory.labels() | services
        examples = []
        for example in read_labelled(file, self.config.engine.language):
            unknown = example.label if for_training and example.is_imported else None
            if (label := known.get(label_key(example.label), unknown)) is None:
                kinds = "a service or a listed person" if self.directory else "a service"
                problem = f"the label {example.label!r} is not {kinds} in {self.path}"
                raise CallsteerError(
                    f"{example.origin}: {problem}. {suggestion(example.label, known.values())}"
                )
            examples.append(replace(example, label=label))
        return examples


def lookup_choices(config: Config, directory: Directory) -> Choices:
    return Choices(config.services, config.all_targets(), directory.extensions)


def load_setup(path: Path) -> Setup:
    if path.is_dir():
        path /= "config.yaml"
    if not path.exists():
        raise CallsteerError(
            f"There is no {path}. Make one with `callsteer init DIR`, or give --config FILE."
        )
    document = Document(path)
    config = document.validate(Config, empty={})
    edits, staff = read_mirror(config.call_log.folder), config.directory and config.directory.file
    prompts = path.parent / "prompts"
    wording = prompts / "prompts.yaml"
    own_prompts = Document(wording).data if wording.exists() else None
    modified = max(file.stat().st_mtime for file in (path, wording, staff) if file and file.exists())
    data = document.data or {}
    if isinstance(data.get("directory"), str):  # written out, so that edits can lie beside the file's name
        data = data | {"directory": {"file": data["directory"]}}
    people = tuple(read_people(staff)) if staff else ()
    overlay = Overlay(data, own_prompts if isinstance(own_prompts, dict) else {}, people, modified)
    try:
        return _published(path, load_vocabulary(prompts), overlay, edits)
    except InvalidEditsError as error:
        place, problem = error.problems[0]
        raise (document.error(*error.problems) if place else CallsteerError(problem)) from None


def _published(path: Path, vocabulary: Vocabulary, files: Overlay, edits: Sequence[Edit]) -> Setup:
    """The files win over an edit if they have changed its field, or have made it impossible."""

    def keeping(kept: Sequence[Edit]) -> Setup:
        overridden = tuple(edit for edit in edits if edit not in kept)
        overlay = replace(files, edits=tuple(kept), overridden=overridden, version=version_of(edits))
        return _edited(path, vocabulary, overlay)

    standing = [edit for edit in edits if edit.stands_on(files.base)]
    with suppress(InvalidEditsError):
        return keeping(standing)
    for culprit in standing:
        with suppress(InvalidEditsError):
            return keeping([edit for edit in standing if edit != culprit])
    setup = keeping([])
    for edit in 2 * standing:  # twice, since one may need another that comes after it
        if edit not in setup.overlay.edits:
            with suppress(InvalidEditsError):
                setup = keeping([*setup.overlay.edits, edit])
    return setup


def _edited(path: Path, vocabulary: Vocabulary, overlay: Overlay) -> Setup:
    try:
        config = Config.model_validate(applied(overlay.file, overlay.edits), context={"folder": path.parent})
    except ValidationError as error:
        raise InvalidEditsError(explained(error.errors(), Config)) from None
    people, mistakes = amended(overlay.people, config.directory)
    misstated = [((*PEOPLE, key), problem) for key, problem in mistakes.items()]
    if problems := [*config.problems(), *prompt_problems(config), *misstated]:
        raise InvalidEditsError(problems)
    try:
        phrasebook = load_phrasebook(path.parent / "prompts", config)
        directory = Directory(people)
        choices = lookup_choices(config, directory)
        tables = {n: LookupTable(lookup, choices) for n, lookup in enumerate(config.lookups) if lookup.file}
        return Setup(path, config, phrasebook, vocabulary, overlay, directory=directory, lookup_tables=tables)
    except CallsteerError as error:
        raise InvalidEditsError([((), str(error))]) from None
