"""An evaluation as one self-contained page."""

import base64
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from jinja2 import Template

from engine.evaluation import figures
from engine.evaluation.accuracy import Evaluation
from engine.evaluation.conditions import conditions
from engine.files import replacing
from engine.labelled import Example
from engine.progress import Progress, silent
from engine.router import Router

_LISTED = 25


def _address(svg: bytes | None) -> str | None:
    return f"data:image/svg+xml;base64,{base64.b64encode(svg).decode()}" if svg else None


def write_report(
    path: Path,
    evaluation: Evaluation,
    router: Router,
    training: Sequence[Example],
    progress: Progress = silent,
) -> None:
    rows = zip(evaluation.examples, evaluation.decisions, evaluation.right, strict=True)
    wrong = [(example, decision) for example, decision, right in rows if not right and decision.nbest]
    mistakes = Counter((example.label, decision.service) for example, decision in wrong)
    template = Template(Path(__file__).with_name("report.html").read_text(encoding="utf-8"), autoescape=True)
    page = template.render(
        router=router,
        evaluation=evaluation,
        rejection=_address(figures.precision_by_rejection(evaluation)),
        confidence=_address(figures.precision_by_confidence(evaluation)),
        word_error=_address(figures.accuracy_by_word_error(evaluation)),
        matrix=_address(figures.confusion_matrix(evaluation, mistakes)),
        conditions=conditions(evaluation, training, router.settings, progress),
        confusions=mistakes.most_common(_LISTED // 2),
        worst=sorted(wrong, key=lambda row: -row[1].confidence)[:_LISTED],
    )
    with replacing(Path(path)) as file:
        file.write(page.encode(errors="replace"))
