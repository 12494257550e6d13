import contextlib
import csv
import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import CallsteerError, Example, Hypothesis, read_labelled
from engine.labelled import label_key, spreadsheet_safe

CLEAN = [Example("freeze", "I lost it, sadly"), Example("balance", "how much")]


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    folder = tmp_path_factory.mktemp("labelled")

    def read(content, name="calls.csv"):
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_labelled(folder / name)

    return read


@pytest.mark.parametrize(
    "content",
    [
        'text,label\n"I lost it, sadly",freeze\nhow much,balance\n',
        "\ufeffText;Label\r\nI lost it, sadly;freeze\r\nhow much;balance",
        "LABEL\tTEXT\tnotes\nfreeze\tI lost it, sadly\tx\nbalance\thow much\n",
        "sep=;\ntext;label;;\nI lost it, sadly;freeze;;\n;;;\n\nhow much;balance;;\n",
        'Calls, by label\n\n text , label \n"I lost it, sadly" , freeze \ntext,label\n how much ,balance\n',
        'text,label\r"I lost it, sadly",freeze\rhow much,balance\r',
        '{"Text": "I lost it, sadly", "label": "freeze"}\n\n{"text": "how much", "label": "balance"}\n',
    ],
)
def test_files_as_people_save_them(read, content):
    assert read(content) == CLEAN


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("text,label\nfine,a\nI lost it, sadly,freeze\n", "line 3: more cells"),
        ('text,label\n"two\nlines",a\nno label,\n', "line 4: the row has no label"),
        ("text,label\n,a\n", "line 2: the row has no text"),
        ('text,label\n"open,a\nmore,b\n', "line 2: a quote is opened"),
        ('label,text\na,"open\nb,more\n', "line 2: a quote is opened"),
        ('text,label\n"open,a\nmore,b\n"third, row",c\n', "line 2: a quote is opened"),
        ("audio,label\ngone.wav,a\n", "line 2: the audio file .*gone.wav does not exist"),
        ("sentence,intent\nhello,a\n", "no header row"),
        ("text,label,text\na,b,c\n", "two columns are named `text`"),
        ("text,label\n", "no labelled rows"),
        ("text,label\ncafé,a\n".encode("cp1252"), "not UTF-8"),
        ('{"label": "a", "text": "b"}\n[1]\n', "line 2: write one object a line"),
        ('{"label": "a", "nbest": ["b"], "scores": [1, 2]}', "1 items but `scores` has 2"),
        ('{"label": "a", "nbest": ["b"], "scores": ["high"]}', "must be numbers"),
        ('{"label": "a", "text": ' + "[" * 100_000, "line 1"),
    ],
)
def test_a_bad_file_names_the_cause(read, content, message):
    with pytest.raises(CallsteerError, match=message):
        read(content)


@pytest.mark.parametrize(
    "content",
    [
        '{"label": "a", "nbest": ["pebble", "pay bill"], "scores": [-2.5, -1]}',
        'label,nbest,scores\na,"[""pebble"", ""pay bill""]","[-2.5, -1]"',
        "label;nbest;scores\na;pebble | pay bill;-2,5|-1",
    ],
)
def test_lists_are_put_in_order_of_score(read, content):
    assert read(content)[0].nbest == (Hypothesis("pay bill", -1), Hypothesis("pebble", -2.5))


def test_probabilities_become_log_scores(read):
    (example,) = read(json.dumps({"label": 7, "nbest": ["a", "b"], "scores": [1, 0.5]}))
    assert example.label == "7"
    assert [hypothesis.score for hypothesis in example.nbest] == pytest.approx([0, -0.693], abs=1e-3)


def test_audio_is_relative_to_the_file(tmp_path):
    (tmp_path / "clips").mkdir()
    (tmp_path / "clips" / "a.wav").touch()
    (tmp_path / "calls.csv").write_text("audio,label\nclips\\a.wav,a\n")
    assert read_labelled(tmp_path / "calls.csv")[0].audio == tmp_path / "clips" / "a.wav"


CELLS = st.text("ab ,;\t\"'=é한", min_size=1, max_size=12).filter(str.strip)


@given(st.lists(st.tuples(CELLS, CELLS), min_size=1, max_size=4), st.sampled_from(",;\t"))
def test_whatever_a_spreadsheet_writes_is_read_back(read, rows, separator):
    table = io.StringIO()
    csv.writer(table, delimiter=separator).writerows([("label", "text"), *rows])
    assert read(table.getvalue()) == [Example(label.strip(), text.strip()) for label, text in rows]


@given(
    st.sampled_from(["", "text,label\n", "label,nbest,scores\n", "{"]),
    st.text('ab1,"[]|:{}\n\0-', max_size=40),
)
def test_no_content_causes_another_kind_of_error(read, start, rest):
    with contextlib.suppress(CallsteerError):
        assert all(example.label for example in read(start + rest))


def test_spellings_of_one_label():
    assert label_key("Pay bill") == label_key("PAY-BILL") == label_key("pay_bill") != label_key("paybill")
    assert label_key("\N{FULLWIDTH LATIN CAPITAL LETTER P}ay bill") == "pay_bill"


def test_formulas_are_defused():
    assert list(map(spreadsheet_safe, ["=1+1", " @x", "-2", "fine"])) == ["'=1+1", "' @x", "-2", "fine"]


RASA = """\
version: "3.1"
nlu:
- intent: pay_bill
  examples: |
    - pay my [gas](kind) bill
    - settle the [water]{"entity": "kind", "value": "h2o"} account

    - no: really
- synonym: gas
  examples: |
    - propane
- intent: faq/hours
  examples:
  - text: |
      when are you open
    metadata: {tone: calm}
- intent: nlu_fallback
  examples: |
    - yes
stories: []
"""
DIALOGFLOW = """\
Intent Display Name,Language,Phrase
pay_bill,en,"pay my (gas)[@kind, kind] bill"
,,"settle the (water)[@kind, kind] account"
,,no: really
,de,Rechnung bezahlen
,,ich will zahlen
Default Welcome Intent,en,
hours,en-GB,when are you open
Default Negative Intent,en,yes
"""


@pytest.mark.parametrize(("name", "content"), [("nlu.yml", RASA), ("intents.csv", DIALOGFLOW)])
def test_exports_of_rasa_and_dialogflow_are_read_without_their_markup(tmp_path, name, content):
    (tmp_path / name).write_text(content)
    assert [(example.label, example.text) for example in read_labelled(tmp_path / name)] == [
        ("pay_bill", "pay my gas bill"),
        ("pay_bill", "settle the water account"),
        ("pay_bill", "no: really"),
        ("hours", "when are you open"),
        ("out_of_scope", "yes"),
    ]


def test_a_dialogflow_export_is_read_in_the_language_of_the_line(tmp_path):
    (tmp_path / "intents.csv").write_text(DIALOGFLOW)
    texts = [example.text for example in read_labelled(tmp_path / "intents.csv", "de")]
    assert texts == ["Rechnung bezahlen", "ich will zahlen"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("intents: [greet]", "has no `nlu:` list"),
        ("nlu:\n- intent: a\n\texamples: b", "line 3"),
        ("nlu:\n- intent: a\n  examples:\n  - [b]", "line 4: an example must be text"),
        ("nlu: " + "[" * 30 + "]" * 30, "nested more than"),
    ],
)
def test_a_yaml_file_that_is_no_rasa_data_is_refused(tmp_path, content, message):
    (tmp_path / "nlu.yaml").write_text(content)
    with pytest.raises(CallsteerError, match=message):
        read_labelled(tmp_path / "nlu.yaml")
