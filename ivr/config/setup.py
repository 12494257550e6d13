"""A configuration file together with everything beside it."""

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Self

from engine.decision import OUT_OF_SCOPE
from engine.errors import CallsteerError
from engine.labelled import Example, label_key, read_labelled
from engine.progress import Progress
from engine.settings import Settings
from ivr.config.document import Document, suggestion
from ivr.config.sections import Config
from ivr.config.sip import SipSettings
from ivr.config.wording import Phrasebook, Vocabulary, load_phrasebook, load_vocabulary

if TYPE_CHECKING:
    from engine.router import Router


@dataclass(frozen=True)
class Setup:
    path: Path
    config: Config
    phrasebook: Phrasebook
    vocabulary: Vocabulary

    @property
    def state_folder(self) -> Path:
        """What is made from the configuration, and can be made again."""
        return self.path.parent / ".callsteer"

    @property
    def model_path(self) -> Path:
        return self.state_folder / "model.npz"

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

    def router(self, progress: Progress) -> "Router":
        """The stored one, trained anew if its inputs have changed."""
        from engine.router import Router

        return Router.build(self.examples, self.engine_settings, self.model_path, progress)

    def sources(self) -> list[Path]:
        """The files whose change calls for a reload."""
        return [self.path, *self.config.training, *sorted((self.path.parent / "prompts").glob("[!.]*"))]

    @cached_property
    def examples(self) -> list[Example]:
        services = self.config.services
        examples = [Example(label, text) for label, service in services.items() for text in service.examples]
        for file in self.config.training:
            examples += self.labelled(file)
        if untaught := services.keys() - {example.label for example in examples}:
            problem = "there is nothing to learn it from. Add `examples:`, or rows to a training file."
            raise Document(self.path).error(*((("services", label), problem) for label in untaught))
        return examples

    def labelled(self, file: Path) -> list[Example]:
        """The rows of a labelled file, each under the name that the configuration gives its service."""
        known = {label_key(name): name for name in (*self.config.services, OUT_OF_SCOPE)}
        examples = []
        for example in read_labelled(file):
            if (label := known.get(label_key(example.label))) is None:
                problem = f"the label {example.label!r} is not a service in {self.path}"
                raise CallsteerError(
                    f"{example.origin}: {problem}. {suggestion(example.label, known.values())}"
                )
            examples.append(replace(example, label=label))
        return examples


def load_setup(path: Path) -> Setup:
    if path.is_dir():
        path /= "config.yaml"
    if not path.exists():
        raise CallsteerError(
            f"There is no {path}. Make one with `callsteer init DIR`, or give --config FILE."
        )
    document = Document(path)
    config = document.validate(Config, empty={})
    if problems := list(config.problems()):
        raise document.error(*problems)
    prompts = path.parent / "prompts"
    return Setup(path, config, load_phrasebook(prompts, config), load_vocabulary(prompts))
