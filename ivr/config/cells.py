"""Cells that hold telephone and reference numbers, which spreadsheets like to rewrite."""

import re
import unicodedata

_ROUNDED = re.compile(r"\d([.,]\d+)?e\+?\d+", re.IGNORECASE)
_FIGURES = re.compile(r"\+?\(?\d[\d ,.'\N{RIGHT SINGLE QUOTATION MARK}()/-]*")


def plain_text(cell: str) -> str:
    return " ".join(re.sub(r"[\x00-\x1f\x7f]", " ", unicodedata.normalize("NFKC", cell)).split())


def plain_number(cell: str) -> str:
    """Without spacing and formatting, if it is a number. Raises ValueError if its digits are lost."""
    text = re.sub(
        r"""^(?:'|="?|(?:x|extn?|extension)\.? ?(?=\d))|"$""", "", plain_text(cell), flags=re.IGNORECASE
    )
    if _ROUNDED.fullmatch(text):
        raise ValueError(
            f"a spreadsheet has rounded the number {text}. Format the column as text, and enter it again"
        )
    if not _FIGURES.fullmatch(text):
        return text
    if re.search(r"/|, |,\d{4}|[.,][1-9]$", text):
        raise ValueError(f"{text!r} is not one whole number. Keep one")
    return re.sub(
        r"[^\d+]", "", re.sub(r"^([\d ,']+)\.00?$|^([\d .']+),00?$", r"\1\2", text).replace("(0)", "")
    )
