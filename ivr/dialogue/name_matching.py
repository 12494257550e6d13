"""Which listed people a caller's words sound like. This runs in a worker, beside the engine.

A name is matched by sound in every hypothesis. The rules that keep one person from standing in for another:
- Each part of a name must fit by itself, so a right surname does not make up for another first name.
- Only a whole name, or a listed title and a surname, in the recognizer's best unprompted reading is sure, and only
  if it sounds just like the listed one and like no other.
"""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from engine.decision import Action, Decision, NBest
from engine.speech.hint import Hint
from engine.speech.phonetics import Pronouncer, SoundIndex, sound_distance
from engine.text import words
from ivr.config.directory import Directory, Person
from ivr.config.wording import Phrase, Vocabulary
from ivr.dialogue.name_phrases import NamePhrase, name_phrases

# Distances between sounds: 0 is the same, and 0.5 unrelated.
SURE, NEAR, FAR = 0.03, 0.12, 0.26
# For one part of a name. One that was heard as another known name was probably heard right.
FAR_PART, FAR_KNOWN_PART = 0.4, 0.25
RIVAL = 0.04  # another name this little further off is as likely
_RANK_COST = 0.008
_SHORT_FORM_COST = 0.035
_PART_COST = 0.035
_HINTED_COST, _EMBEDDED_COST = 0.05, 0.04
_OTHER_DEPARTMENT_COST = 0.06
_MOST_PHRASES = 14
_SHORTLIST = 24
_MOST_CANDIDATES = 30


class _Kind(Enum):
    WHOLE = auto()
    SHORT = auto()  # with a usual short form of the first name
    FIRST = auto()
    SURNAME = auto()


class _Form(NamedTuple):
    """One way to ask for a person."""

    person: int
    kind: _Kind
    words: Phrase


class NameMatch(NamedTuple):
    """The caller asks for a person. With no `people`, for one who is not listed."""

    people: tuple[Person, ...] = ()  # those who fit equally well
    sure: bool = False
    others: tuple[Person, ...] = ()  # the next best, should the caller refuse
    distance: float = 1.0


class _Fit(NamedTuple):
    cost: float
    form: _Form
    phrase: NamePhrase
    exact: bool


class NameMatcher:
    def __init__(self, directory: Directory, vocabulary: Vocabulary, language: str = "en") -> None:
        self._people, self._vocabulary = directory.people, vocabulary
        self._sounds = Pronouncer(language).phonemes
        self._short_forms: dict[str, set[str]] = {}
        for whole, *short in vocabulary["short_names"]:
            self._short_forms.setdefault(whole, set()).update(short)
            for name in short:
                self._short_forms.setdefault(name, set()).add(whole)
        forms: list[dict[str, list[_Form]]] = [{}, {}]
        for position, person in enumerate(self._people):
            for form in self._forms(position, person):
                is_part = form.kind in (_Kind.FIRST, _Kind.SURNAME)
                forms[is_part].setdefault(self._sounds(form.words), []).append(form)
        first_names = (form.words for own in forms[True].values() for form in own if form.kind is _Kind.FIRST)
        self._first_names = set(map(self._sounds, (*first_names, *((name,) for name in self._short_forms))))
        self._known = {*forms[True], *self._first_names}
        # Whole names, and then their parts.
        self._groups = [(SoundIndex(list(group)), list(group.items())) for group in forms]

    def match(self, decision: Decision, answers_who: bool = False, hinted: NBest = ()) -> NameMatch | None:
        """None if the caller wants no person by name. `hinted` is from a pass that leaned toward names."""
        if decision.action is Action.OPERATOR and not answers_who:
            most = SURE
        else:
            most = {Action.TRANSFER: SURE, Action.CONFIRM: NEAR}.get(decision.action, FAR)
        phrases = self._phrases(decision.nbest, answers_who)
        heard = {phrase.words for phrase, _ in phrases if not phrase.embedded}
        leaned = [(phrase, cost + _HINTED_COST) for phrase, cost in self._phrases(hinted, answers_who)]
        fits = self._fits([*phrases, *(found for found in leaned if found[0].words not in heard)])
        fits = [fit for fit in fits if fit.cost <= self._limit(fit, decision, most, answers_who)]
        if not fits:
            unlisted = any(not cost and self._is_unlisted(phrase, decision) for phrase, cost in phrases)
            return NameMatch() if unlisted else None
        best = fits[0]
        equal = [fit for fit in fits if fit.cost <= best.cost + (RIVAL / 2 if best.exact else RIVAL)]
        return NameMatch(
            tuple(self._people[fit.form.person] for fit in equal[:_MOST_CANDIDATES]),
            all(fit.exact for fit in equal),
            tuple(self._people[fit.form.person] for fit in fits[len(equal) :][:1]),
            best.cost,
        )

    def hint(self, decision: Decision, answers_who: bool = False) -> Hint | None:
        """The names to lean toward in another pass, if the caller may have said one."""
        phrases = [phrase for phrase, _ in self._phrases(decision.nbest, answers_who)]
        if decision.action is Action.TRANSFER:
            phrases = [phrase for phrase in phrases if _is_surely_a_name(phrase)]
        elif decision.action is not Action.REPROMPT:
            phrases = [phrase for phrase in phrases if not phrase.embedded]
        # A misheard name is often half right.
        halves = [phrase._replace(words=(word,)) for phrase in phrases[:4] for word in phrase.words]
        forms = [form for _, forms in self._shortlist(phrases, _SHORTLIST * 2) for form in forms[:1]]
        spelled = [form.words for form in forms] + [
            self._plain(self._people[form.person].name)
            for _, forms in self._shortlist(halves, _SHORTLIST, whole=False)
            for form in forms[:4]
        ]
        return Hint(tuple(dict.fromkeys(map(" ".join, spelled)))) if spelled else None

    def in_department(self, people: Sequence[Person], nbest: NBest) -> tuple[Person, ...]:
        """Those whose department is named in the answer."""
        for hypothesis in nbest:
            said = words(hypothesis.text)
            if named := tuple(person for person in people if self._names(said, person.department)):
                longest = max(len(person.department) for person in named)
                return tuple(person for person in named if len(person.department) == longest)
        return ()

    def _is_unlisted(self, phrase: NamePhrase, decision: Decision) -> bool:
        """Whether words that fit nobody are a name all the same, and not a service's."""
        has_first_name = (
            phrase.asked_for
            and len(phrase.words) == 2
            and self._sounds(phrase.words[:1]) in self._first_names
        )
        if decision.action is Action.CONFIRM:
            return bool(phrase.title) or (has_first_name and phrase.capitalized)
        return decision.action is Action.REPROMPT and (has_first_name or _is_surely_a_name(phrase))

    def _forms(self, position: int, person: Person) -> Iterator[_Form]:
        name = self._plain(person.name)
        names = [name]
        for other in map(self._plain, person.also):
            # One word may be a first name of their own, or another surname.
            names += [other] if len(other) > 1 else [other + name[-1:], name[:1] + other, other]
        for whole in filter(None, dict.fromkeys(names)):
            if len(whole) == 1:
                yield _Form(position, _Kind.WHOLE if whole == name else _Kind.FIRST, whole)
                continue
            surnames = dict.fromkeys([whole[1:], whole[-2:], whole[-1:]] if len(whole) > 2 else [whole[1:]])
            yield _Form(position, _Kind.FIRST, whole[:1])
            for surname in surnames:
                yield _Form(position, _Kind.WHOLE, (whole[0], *surname))
                yield _Form(position, _Kind.SURNAME, surname)
                for short in self._short_forms.get(whole[0], ()):
                    yield _Form(position, _Kind.SHORT, (short, *surname))

    def _plain(self, name: str) -> Phrase:
        """Without a title, initials or a remark in brackets."""
        said = words(name.partition("(")[0] + " " + name.partition(")")[2]) or words(name)
        if len(said) > 1 and (said[0],) in self._vocabulary["titles"]:
            said = said[1:]
        return tuple(word for word in said if len(word) > 1 or not word.isascii()) or tuple(said)

    def _phrases(self, nbest: NBest, answers_who: bool) -> list[tuple[NamePhrase, float]]:
        """Each with the cost of its hypothesis's rank."""
        found: dict[Phrase, tuple[NamePhrase, float]] = {}
        if nbest and not answers_who and self._introduces(nbest[0].text):
            nbest = nbest[:1]
        for rank, hypothesis in enumerate(nbest):
            for phrase in name_phrases(hypothesis.text, self._vocabulary, answers_who):
                found.setdefault(phrase.words, (phrase, rank * _RANK_COST + phrase.embedded * _EMBEDDED_COST))
        return sorted(found.values(), key=lambda each: each[0].embedded)[:_MOST_PHRASES]

    def _introduces(self, text: str) -> bool:
        return name_phrases(text, self._vocabulary, True) != name_phrases(text, self._vocabulary, False)

    def _shortlist(
        self, phrases: Sequence[NamePhrase], count: int, whole: bool = True
    ) -> Iterator[tuple[str, list[_Form]]]:
        may_be_part = [phrase for phrase in phrases if len(phrase.words) == 1 or phrase.title]
        for (index, entries), own in zip(self._groups, (phrases if whole else (), may_be_part), strict=True):
            yield from (entries[at] for at in index.near([self._sounds(p.words) for p in own], count))

    def _fits(self, phrases: Sequence[tuple[NamePhrase, float]]) -> list[_Fit]:
        """Each person's best, and the best first."""
        sounds = [self._sounds(phrase.words) for phrase, _ in phrases]
        # Where any likely reading has two words, one word of another is a fragment.
        is_one_word = bool(phrases) and (len(phrases[0][0].words) == 1 or bool(phrases[0][0].title))
        best: dict[int, _Fit] = {}
        for listed, forms in self._shortlist([phrase for phrase, _ in phrases], _SHORTLIST):
            for (phrase, rank_cost), sound in zip(phrases, sounds, strict=True):
                distance = sound_distance(sound, listed)
                for form in forms if distance <= FAR else ():
                    if (extra := self._form_cost(form, phrase, sound, distance, is_one_word)) is not None:
                        cost = distance + rank_cost + extra
                        fit = _Fit(cost, form, phrase, not cost)
                        if form.person not in best or cost < best[form.person].cost:
                            best[form.person] = fit
        return self._by_department(sorted(best.values(), key=lambda fit: fit.cost))

    def _form_cost(
        self, form: _Form, phrase: NamePhrase, sound: str, distance: float, is_one_word: bool
    ) -> float | None:
        """None if the phrase cannot be this form."""
        if form.kind in (_Kind.FIRST, _Kind.SURNAME):
            if phrase.title:
                # Mr Okafor need not be Ada Okafor.
                own = self._sounds(words(self._people[form.person].name)[:1]) == self._sounds(phrase.title)
                return _PART_COST * (not own) if form.kind is _Kind.SURNAME else _PART_COST * 3
            return _PART_COST + distance if is_one_word and len(phrase.words) == 1 else None
        if distance and len(form.words) > 1:
            first, surname = self._sounds(form.words[:1]), self._sounds(form.words[1:])
            cuts = [len(self._sounds(phrase.words[:end])) for end in range(1, len(phrase.words))]
            if not any(
                self._may_be(sound[:cut], first) and self._may_be(sound[cut:], surname)
                for cut in cuts or [len(first)]
            ):
                return None
        return _SHORT_FORM_COST if form.kind is _Kind.SHORT else 0.0

    def _may_be(self, heard: str, listed: str) -> bool:
        return sound_distance(heard, listed) <= (FAR_KNOWN_PART if heard in self._known else FAR_PART)

    def _by_department(self, fits: list[_Fit]) -> list[_Fit]:
        """A department that was named counts against everybody outside it."""
        if not fits or not (following := fits[0].phrase.following):
            return fits
        named = {
            name
            for name in {self._people[f.form.person].department for f in fits}
            if self._names(following, name)
        }
        if fits[0].phrase.works_for and not (named or fits[0].phrase.asked_for):
            return []  # "Ada Okafor from the garage" is who is calling
        fits = [
            fit
            if self._people[fit.form.person].department in named
            else fit._replace(cost=fit.cost + _OTHER_DEPARTMENT_COST * bool(named), exact=False)
            for fit in fits
        ]
        return sorted(fits, key=lambda fit: fit.cost)

    def _names(self, said: Sequence[str], department: str) -> bool:
        """Whether the words hold the department's name, or a long word of it."""
        own = words(department)
        wanted = {self._sounds(own), *(self._sounds([word]) for word in own if len(word) > 4)} - {""}
        sizes = {1, 2, len(own), len(own) + 1}
        heard = {self._sounds(said[at : at + size]) for size in sizes for at in range(min(len(said), 12))}
        return any(sound_distance(one, other) <= NEAR for one in wanted for other in heard)

    @staticmethod
    def _limit(fit: _Fit, decision: Decision, most: float, answers_who: bool) -> float:
        """How far off a name may be, given what else the words may mean."""
        phrase = fit.phrase
        is_part = fit.form.kind in (_Kind.FIRST, _Kind.SURNAME) or len(fit.form.words) == 1
        if phrase.embedded:
            return NEAR + _EMBEDDED_COST if decision.action is Action.REPROMPT and not is_part else -1.0
        if answers_who and decision.action is not Action.TRANSFER:
            return FAR
        if is_part and not phrase.title:
            if not (phrase.asked_for and phrase.capitalized) and decision.action is not Action.REPROMPT:
                return -1.0
            return NEAR if phrase.asked_for else _PART_COST + SURE
        if _is_surely_a_name(phrase):
            return max(most, NEAR) if is_part or decision.action is Action.TRANSFER else FAR
        return most + _SHORT_FORM_COST * (most == SURE)


def _is_surely_a_name(phrase: NamePhrase) -> bool:
    return bool(phrase.title) or (phrase.asked_for and phrase.capitalized)
