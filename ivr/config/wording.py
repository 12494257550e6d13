"""The prompts folder: what is said (prompts.yaml and recordings) and what is listened for (words.yaml).

Every prompt that a call can need has a name and is known in advance. A dot adds what it is for:
`announce.freeze`, `greeting.+442079460000`, `reprompt.2`. A recording of that name replaces the text.
Only those that name a person or a dialled extension are too many for that: their name holds their text.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from engine.errors import CallsteerError
from engine.text import words
from ivr.config.base import OneOrMore, Text
from ivr.config.document import Document, suggestion
from ivr.config.sections import Config, Problem
from ivr.config.targets import Target

# A wheel carries the demo inside the package; a checkout has it at the top.
_PACKAGE = Path(__file__).parents[1]
DEMO = _PACKAGE / "demo" if (_PACKAGE / "demo").is_dir() else _PACKAGE.parent

RECORDING_SUFFIXES = (".wav", ".mp3", ".flac", ".ogg", ".oga", ".opus", ".aif", ".aiff", ".au", ".caf")
_UNREADABLE_SUFFIXES = (".m4a", ".aac", ".wma", ".mp4", ".webm", ".amr", ".gsm")
_PLACEHOLDER = re.compile(r"\{(\w*)\}")
_ON_DEMAND = "="
_SERVICES_LISTED = 8  # more than a caller can keep in mind
_SERIES = ("reprompt", "no_input")

Phrase = tuple[str, ...]
Lists = dict[str, tuple[str, ...]]
Vocabulary = Mapping[str, frozenset[Phrase]]


@dataclass(frozen=True)
class Phrasebook:
    texts: Mapping[str, str]
    recordings: Mapping[str, Path]
    templates: Mapping[str, str]

    def filled(self, template: str, **values: str) -> str:
        return _PLACEHOLDER.sub(lambda found: values[found[1]], self.templates[template])

    def on_demand(self, template: str, **values: str) -> str:
        """The name of a prompt that is synthesized when a call first needs it."""
        return _ON_DEMAND + self.filled(template, **values)

    def name(self, prompt: str, *subjects: object) -> str:
        """The prompt's name for the first of these subjects that has its own version, or its plain name."""
        names = (f"{prompt}.{subject}" for subject in subjects if subject is not None)
        return next((name for name in names if name in self.texts), prompt)

    def nowhere(self, target: Target) -> str:
        known = f"nowhere.{target}"
        return known if known in self.texts else self.on_demand("nowhere", extension=" ".join(str(target)))

    def nth(self, prompt: str, number: int) -> str:
        """From a series, whose last text serves for all later tries."""
        return self.name(prompt, *range(number, 0, -1))

    def text(self, names: tuple[str, ...]) -> str:
        return " ".join(self.texts.get(name, name.removeprefix(_ON_DEMAND)) for name in names)


@cache
def _defaults(file: str) -> Lists:
    return Document(DEMO / "prompts" / file).validate(dict[str, OneOrMore[Text]])


def _over_defaults(path: Path) -> tuple[Lists, Document | None]:
    defaults = _defaults(path.name)
    if not path.exists() or path.read_bytes() == (DEMO / "prompts" / path.name).read_bytes():
        return defaults, None
    document = Document(path)
    own = document.validate(dict[str, OneOrMore[Text]], empty={})
    if unknown := [name for name in own if name not in defaults]:
        raise document.error(
            *(((name,), f"this is not used. {suggestion(name, defaults)}") for name in unknown)
        )
    return defaults | own, document


def load_vocabulary(folder: Path) -> Vocabulary:
    lists, _ = _over_defaults(folder / "words.yaml")
    return {name: frozenset(tuple(words(phrase)) for phrase in phrases) for name, phrases in lists.items()}


def load_phrasebook(folder: Path, config: Config) -> Phrasebook:
    templates, document = _over_defaults(folder / "prompts.yaml")
    if document and (problems := list(_template_problems(templates))):
        raise document.error(*problems)
    templates = templates | config.prompts
    texts = dict(_general_texts(templates, config)) | dict(_configured_texts(config))
    # A recording may stay in the folder while its prompt is not needed.
    unneeded = _unneeded(config) | {f"digit.{digit}" for digit in range(10)}
    recordings = _recordings(folder, texts | dict.fromkeys(unneeded, ""))
    recordings = {name: path for name, path in recordings.items() if name in texts or name == "recording"}
    return Phrasebook(texts, recordings, {name: own[0] for name, own in templates.items()})


def _unneeded(config: Config) -> set[str]:
    """The prompts of features that are not in use, since rendering takes time."""
    features = {
        ("not_listed", "whole_name", "which_department", "refused_person"): config.directory,
        ("dialling", "heard_extension", "refused_extension"): config.dial_extensions,
        ("number_again", "number_refused", "heard_number", "take_your_time", "without_number"): config.fields,
        ("digit", "is_that_right"): config.fields or config.dial_extensions,
    }
    return {name for names, used in features.items() if not used for name in names}


def prompt_problems(config: Config) -> Iterator[Problem]:
    """Of the `prompts` section."""
    defaults = default_prompts()
    for name in config.prompts.keys() - defaults:
        yield ("prompts", name), f"this is not used. {suggestion(name, defaults)}"
    for place, problem in _template_problems(
        {n: texts for n, texts in config.prompts.items() if n in defaults}
    ):
        yield ("prompts", *place), problem


def default_prompts() -> Lists:
    return _defaults("prompts.yaml")


def _template_problems(templates: Lists) -> Iterator[Problem]:
    for name, texts in templates.items():
        allowed = _PLACEHOLDER.findall(default_prompts()[name][0])
        if not texts or (len(texts) > 1 and name not in _SERIES):
            yield (name,), "this takes one text."
        for text in texts:
            if text.lower().endswith(RECORDING_SUFFIXES):
                yield (name,), f"this is the text to speak. For a recording, put {name}.wav in this folder."
            for placeholder in set(_PLACEHOLDER.findall(text)) - set(allowed):
                cure = suggestion(placeholder, allowed) if allowed else "This prompt takes none."
                yield (name,), f"{{{placeholder}}} is not a placeholder here. {cure}"


def _general_texts(templates: Lists, config: Config) -> Iterator[tuple[str, str]]:
    announced = any(target.announce for target in config.all_targets())
    for name, texts in templates.items():
        placeholders = _PLACEHOLDER.findall(default_prompts()[name][0])
        if name in _unneeded(config) or "person" in placeholders:
            continue
        if name == "digit":
            yield from ((f"{name}.{digit}", texts[0].replace("{digit}", digit)) for digit in "0123456789")
        elif name in _SERIES:
            yield from ((f"{name}.{number}", text) for number, text in enumerate(texts, 1))
        elif "extension" in placeholders:
            for target in config.all_targets():
                if config.sip.resolve(target) is None:
                    yield f"{name}.{target}", texts[0].replace("{extension}", " ".join(str(target)))
        elif "services" in placeholders:
            offers = {f"{name}.{did}": number.services for did, number in config.numbers.items()}
            for prompt, labels in {name: tuple(config.services), **offers}.items():
                if labels:
                    listed = "; ".join(map(config.spoken_name, labels[:_SERVICES_LISTED]))
                    yield prompt, texts[0].replace("{services}", listed)
        elif "service" in placeholders:
            for label, service in config.services.items():
                # Rendering takes time, so prompts that this service cannot need are left out.
                needed = {
                    "menu_item": service.key,
                    "service_closed": service.hours,
                    "reason": announced,
                    "second_reason": announced,
                }
                if needed.get(name, True):
                    text = texts[0].replace("{key}", " ".join(service.key or ""))
                    yield f"{name}.{label}", text.replace("{service}", config.spoken_name(label))
        elif name != "recording" or config.call_log.audio:
            yield name, texts[0]


def _configured_texts(config: Config) -> Iterator[tuple[str, str]]:
    texts = {"closed": config.hours.message}
    for dialled, number in config.numbers.items():
        texts[f"greeting.{dialled}"] = number.greeting
        texts[f"closed.{dialled}"] = number.hours.message if number.hours else None
    for label, service in config.services.items():
        texts[f"message.{label}"] = service.message
        texts[f"suspended.{label}"] = service.closed
        texts[f"service_closed.{label}"] = service.hours.message if service.hours else None
    texts |= {f"ask.{name}": field.ask for name, field in config.fields.items()}
    for position, urgent in enumerate(config.urgent, 1):
        texts[f"urgent.{position}"] = urgent.message
    return ((name, text) for name, text in texts.items() if text)


def _recordings(folder: Path, texts: Mapping[str, str]) -> dict[str, Path]:
    names = {name.lower(): name for name in (*texts, "recording")}
    recordings: dict[str, Path] = {}
    for path in sorted(folder.glob("[!.]*")):
        if path.suffix.lower() in _UNREADABLE_SUFFIXES:
            raise CallsteerError(f"Cannot read the recording {path}. Save it as WAV, FLAC, Ogg or MP3.")
        if path.suffix.lower() not in RECORDING_SUFFIXES:
            continue
        name = names.get(path.stem.lower())
        if name is None:
            raise CallsteerError(f"The recording {path} replaces no prompt. {suggestion(path.stem, texts)}")
        if recordings.setdefault(name, path) != path:
            raise CallsteerError(f"Both {recordings[name]} and {path} replace the prompt {name}. Keep one.")
    return recordings
