"""The reviews as a labelled file."""

import csv
import io
import json
import re
import zipfile

import sqlalchemy as sa

from engine.labelled import spreadsheet_safe
from ivr.calllog.schema import reviews

# In many countries a spreadsheet splits at semicolons, wherever they are.
_FORMULA_AFTER_SPLIT = re.compile(r'([;\t\n][\s"]*)(?=[=+@-])')
_LABELLED = reviews.c.label.is_not(None)


def safe_cell(cell: str) -> str:
    return _FORMULA_AFTER_SPLIT.sub(r"\1'", spreadsheet_safe(cell))


def table(connection: sa.Connection, with_audio: bool = False) -> bytes:
    """`text` is the reviewer's where it is `checked`, and else the recognizer's. It names no caller."""
    columns = (
        reviews.c.call_id,
        reviews.c.label,
        reviews.c.transcript,
        reviews.c.nbest,
        reviews.c.audio.is_not(None),
    )
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["label", "text", "checked", "nbest", "scores", *["audio"] * with_audio])
    query = sa.select(*columns).where(_LABELLED).order_by(reviews.c.started)
    for call_id, label, transcript, nbest, has_audio in connection.execute(query):
        lists = (json.dumps([item[part] for item in nbest], ensure_ascii=False) for part in (0, 1))
        words = (transcript, "yes") if transcript else (nbest[0][0], "no")
        cells = [label, *words, *lists, *[f"audio/{call_id}.wav" * has_audio] * with_audio]
        writer.writerow(map(safe_cell, cells))
    return text.getvalue().encode("utf-8-sig")


def archive(connection: sa.Connection) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as files:
        files.writestr("reviewed.csv", table(connection, with_audio=True))
        query = sa.select(reviews.c.call_id, reviews.c.audio).where(_LABELLED, reviews.c.audio.is_not(None))
        for call_id, audio in connection.execute(query):
            files.writestr(f"audio/{call_id}.wav", audio)
    return content.getvalue()
