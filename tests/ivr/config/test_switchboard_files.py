import pytest

from engine.errors import CallsteerError
from ivr.config.directory import MAX_PEOPLE, Person, read_people
from ivr.config.setup import load_setup
from tests.ivr.dialogue.switchboard import write_line

ADA = Person("Ada Okafor", "4101", (), "Planning")


def people_in(tmp_path, text):
    (file := tmp_path / "staff.csv").write_bytes(text.encode())
    return read_people(file)


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffStaff list\r\n\r\nFull Name;Ext.;Dept;Room\r\n Ada  Okafor ;4101;Planning;12\r\n;;;\r\n",
        'name,extension,department\n"Okafor, Ada","4,101",Planning\nAda Okafor,4101.0,Planning\n',
        "First name\tLast name\tExtension\tDepartment\nAda\tOkafor\tx4101\tPlanning",
        'Name,Surname,Extension,Department\nAda,Okafor,"=""4101""",Planning\nAda Okafor,Okafor,41 01,Planning',
    ],
)
def test_a_directory_is_read_as_spreadsheets_save_it(tmp_path, text):
    assert set(people_in(tmp_path, text)) == {ADA}


def test_numbers_uris_and_other_names(tmp_path):
    text = 'name,extension,also\n"Al Ng, Jr.",+44 (0)20 7946 0123,"Big Al; Alan"\nBo Li,sip:bo@pbx.example.com,\n'
    assert people_in(tmp_path, text) == [
        Person("Al Ng", "+442079460123", ("Big Al", "Alan")),
        Person("Bo Li", "sip:bo@pbx.example.com"),
    ]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("Bo Li,", "line 3: Bo Li has no extension"),
        (",4102", "line 3: the row has no name"),
        ("Bo Li,4.42079E+11", "line 3: a spreadsheet has rounded"),
        ("Bo Li,4102/4103", "not one whole number"),
        ("Bo Li,4102 / 4103", "not one whole number"),
        ("Bo Li,TBC", "is not an extension"),
        ("Li, Bo,4102", "more cells than the header"),
        pytest.param("Bo Li,1\n" * MAX_PEOPLE, "more than 50,000", id="too many"),
    ],
)
def test_a_doubtful_row_is_refused(tmp_path, row, message):
    with pytest.raises(CallsteerError, match=message):
        people_in(tmp_path, f"name,extension\nAda Okafor,4101\n{row}\n")


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("config.yaml", "4XXX", "XXXX", "not a range of extensions"),
        ("config.yaml", "digits: 8", "digits: 10-6", "or a range"),
        ("config.yaml", "collect: account", "collect: acount", "'acount' is not a field.*account"),
        ("config.yaml", "by: account", "by: postcode", "'postcode' is not a field"),
        ("config.yaml", "file: accounts.csv", "url: 'https://crm.example.com/'", "give a `secret`"),
        ("config.yaml", ", file: accounts.csv", "", "either a `file` or a `url`"),
        ("config.yaml", ", extensions: 250", "", "priority.csv, line 2: its `extension` is not configured"),
        ("priority.csv", ",loans,", ",lones,", "line 4: its `service` is not one"),
        ("priority.csv", "900124", "900123", "line 4: an earlier row"),
        ("accounts.csv", "account,", "number,", "no header row with `account`"),
    ],
)
def test_mistakes_are_named(tmp_path, file, old, new, message):
    config = write_line(tmp_path)
    (tmp_path / file).write_text((tmp_path / file).read_text().replace(old, new))
    with pytest.raises(CallsteerError, match=message):
        load_setup(config)


def test_the_files_are_watched_and_names_are_labels_that_teach_nothing(tmp_path):
    (tmp_path / "calls.csv").write_text("text,label\nAda please,ada okafor\nmy money,balance\n")
    setup = load_setup(write_line(tmp_path, "training: calls.csv\n"))
    assert {"staff.csv", "priority.csv", "accounts.csv"} <= {path.name for path in setup.sources()}
    assert [row.label for row in setup.labelled(tmp_path / "calls.csv")] == ["Ada Okafor", "balance"]
    assert {example.label for example in setup.examples} == set(setup.config.services)
    assert not any("Okafor" in text for text in setup.phrasebook.texts.values())
