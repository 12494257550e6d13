"""The engine's one view of text: case-folded words, in any script."""

import unicodedata

import regex

# Scripts written without spaces give one character a word. Marks stay with their letter.
_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
_LETTER = rf"[[\p{{L}}\p{{M}}\p{{N}}]--[{_UNSPACED}]]"
_WORD = regex.compile(rf"[{_UNSPACED}]\p{{M}}*|{_LETTER}+(?:'{_LETTER}+)*|\p{{Sc}}", regex.VERSION1)

# Far more than is said in a minute. Later words are ignored, which bounds the work on any input.
MAX_WORDS = 400


def words(text: str) -> list[str]:
    folded = unicodedata.normalize("NFKC", text[: MAX_WORDS * 50]).lower()
    found: list[str] = _WORD.findall(folded.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'"))
    return found[:MAX_WORDS]


def normalized(text: str) -> str:
    return " ".join(words(text))
