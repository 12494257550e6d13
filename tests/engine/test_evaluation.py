import csv
import re

import numpy as np
import pytest

from engine import CallsteerError, Example, Hypothesis
from engine.evaluation.accuracy import calibration_error, evaluate, word_error_rate
from engine.evaluation.report import write_report


def listed(label, said, heard):
    return Example(label, said, nbest=(Hypothesis(heard),))


TEST = [
    listed("Prescriptions", "I need a repeat prescription", "I need a repeat prescription"),
    listed("results", "what did the scan show", "what did the scan snow"),
    listed("results", "my results", "=book an appointment <script>"),
    Example("out_of_scope", "a kilo of apples"),
]


def test_measures_by_hand():
    assert word_error_rate(["pay my bill", "Yes."], ["pay bill now", "yes"]) == 2 / 4
    confidence, right = np.array([0.95, 0.95, 1.0, 0.3]), np.array([True, False, True, False])
    assert calibration_error(confidence, right) == pytest.approx((0.9 + 0.3) / 4)


def test_a_row_is_judged_on_its_list_rather_than_its_text(clinic_router, tmp_path):
    evaluation = evaluate(clinic_router, TEST)
    assert dict(evaluation.summary())["Right service"] == "66.7% (2 of 3)"
    evaluation.write_predictions(tmp_path / "out.csv")
    rows = list(csv.DictReader((tmp_path / "out.csv").read_text().splitlines()))
    assert [row["service"] for row in rows[:3]] == ["prescriptions", "results", "appointments"]
    assert (rows[0]["action"], rows[3]["action"]) == ("transfer", "reprompt")
    assert rows[2]["heard"].startswith("'=")


def test_an_unreadable_recording_is_named_with_its_row(clinic_router, tmp_path):
    (tmp_path / "a.wav").write_text("not sound")
    with pytest.raises(CallsteerError, match=r"calls.csv, line 7: Cannot read the audio file .*a.wav"):
        evaluate(clinic_router, [Example("results", audio=tmp_path / "a.wav", origin="calls.csv, line 7")])


def test_the_report_is_one_page_in_which_text_stays_text(clinic_router, clinic, tmp_path):
    write_report(tmp_path / "report.html", evaluate(clinic_router, TEST), clinic_router, clinic)
    page = (tmp_path / "report.html").read_text()
    assert [source[:10] for source in re.findall(r'src="([^"]*)', page)] == ["data:image"] * 4
    assert "&lt;script&gt;" in page
    assert "<script" not in page
    assert re.search(r"<td>Transcripts<td>Transcripts<td[^>]*>100.0%", page)
    assert re.search(r"<td>Transcripts<td>1-best<td[^>]*>66.7%", page)
