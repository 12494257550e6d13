"""Training from callers' answers and reviews, with the real engine."""

import random

import pytest

from engine.decision import OUT_OF_SCOPE, Action
from engine.progress import silent
from ivr.calllog import model_registry
from ivr.calllog.database import SYSTEM, Database
from ivr.config.setup import load_setup
from ivr.learning import grouping, selection, services, topics
from ivr.learning.comparison import Paired, compare
from ivr.learning.retraining import retrain
from tests.ivr.console.bank import BANK, PIGGY
from tests.ivr.logged import call, label, store
from tests.ivr.scripted import said

YES, NO = said("yes"), said("no")
MORTGAGE = [
    f"{opening} {thing}"
    for opening in ("I'd like", "can I get", "tell me about")
    for thing in ("a mortgage", "a new mortgage", "a mortgage for my house")
]
ADDED = "  mortgages: {extension: 300, examples: [a mortgage, I want to buy a house, mortgage rates, remortgage]}\n"


class Bank:
    def __init__(self, folder):
        self.folder = folder
        self.configure(BANK)
        self.database = Database(self.setup.config.call_log)
        self.database.migrate()
        self._rng = random.Random(0)

    def configure(self, text):
        (self.folder / "config.yaml").write_text(text)
        self.setup = load_setup(self.folder)

    def ring(self, texts, answer, about="balance", callers=None):
        """Fixed IDs, since they decide what is held out."""
        names = [self._rng.randbytes(6).hex() for _ in texts]
        records = [
            call(said(text, **{about: 0.6}), answer, id=name, caller=str(n % callers) if callers else name)
            for n, (text, name) in enumerate(zip(texts, names, strict=True))
        ]
        return store(self.database, *records)

    def train(self, trainer=SYSTEM):
        number = retrain(self.setup, self.database, trainer)
        with self.database.reading() as connection:
            self.live = model_registry.lineage(connection)[-1]
            self.learned = model_registry.learned(connection, number)
            return next((m.report for m in model_registry.listed(connection) if m.number == number), None)

    def route(self, text):
        decision = self.setup.with_learned(self.learned).router(silent).route(text)
        return decision.service if decision.action is Action.TRANSFER else None

    def taught(self):
        return {example.nbest[0].text: example.label for example in self.learned.examples}


@pytest.fixture
def bank(tmp_path):
    bank = Bank(tmp_path)
    yield bank
    bank.database.close()


def ordinary_calls(bank):
    store(bank.database, *(call(said("I lost my card", freeze=0.99), caller=str(n)) for n in range(30)))


def test_answers_teach_the_line_unless_the_expected_conversations_fail(bank):
    assert bank.train() is None and bank.route("how heavy is my old piggy bank") is None
    ordinary_calls(bank)
    bank.ring(PIGGY, YES)
    expected = bank.setup.conversations_path
    expected.write_text("piggy: {steps: {say: how heavy is my piggy bank, service: freeze}}")
    report = bank.train()
    assert (bank.live, report["held_back"]) == (None, "it fails conversations.yaml")
    assert report["failures"][0].startswith("piggy: ")

    expected.write_text("lost: {steps: {say: I lost my card, service: freeze, expect: transfer}}")
    report = bank.train()
    assert (bank.live, report["verdict"]) == (2, "better")
    assert report["held_out"] + report["gained"]["balance"] + report["doubted"] == len(PIGGY)
    assert report["gained"]["balance"] >= 12 and report["held_out"]
    assert {example.weight for example in bank.learned.examples} == {selection.ANSWER_WEIGHT}
    assert bank.route("how heavy is my old piggy bank") == "balance"
    assert bank.train("admin") and bank.live == 2


def test_a_few_callers_teach_no_nonsense_and_a_filler_is_never_learned(bank):
    nonsense = [f"purple elephants {doing}" for doing in ("dance", "sing", "fly", "swim", "sleep")] * 20
    bank.ring(nonsense, YES, "freeze", callers=4)
    bank.ring(["I lost my card", "I have lost my card", "I lost my bank card"] * 20, NO, "freeze", callers=4)
    for record in store(bank.database, *(call(said(text)) for text in ("Uh?", "Um", "Er, well"))):
        label(bank.database, record, "freeze")
    bank.ring(PIGGY, YES)
    bank.train()
    assert bank.taught().keys() <= set(PIGGY)
    assert [bank.route(text) for text in ("purple elephants dance", "Um", "I lost my card")] == [
        None,
        None,
        "freeze",
    ]


def test_reviews_that_make_the_line_ask_everyone_are_called_worse_and_do_not_go_live(bank):
    ordinary_calls(bank)
    texts = ["I lost my card"] * 5
    for record in bank.ring(texts, NO, "freeze"):
        label(bank.database, record, OUT_OF_SCOPE)
    report = bank.train()
    assert (bank.live, report["verdict"], report["new"]["recent_straight"]) == (None, "worse", 0)
    assert report["differences"][0][1:] == [None, "freeze", None]


def test_labels_from_before_a_service_existed_are_set_aside_and_offered_to_it(bank):
    records = bank.ring([*MORTGAGE, "what is the weather like", "will it rain tomorrow"], NO)
    for record in records[::2]:
        label(bank.database, record, OUT_OF_SCOPE)
    for now, text in ((1, BANK), (2e9, BANK + ADDED)):
        bank.configure(text)
        with bank.database.writing() as connection:
            services.follow(connection, bank.setup.config, now)
    bank.train("admin")
    assert bank.taught() and not bank.taught().keys() & set(MORTGAGE)
    grouping.regroup(bank.database, bank.setup)
    with bank.database.reading() as connection:
        assert set(topics.moves(connection, ["mortgages"])["mortgages"].values()) == set(MORTGAGE[::2])
        assert topics.described(connection, bank.setup) == []


def pairs(count, label, before, after):
    return [Paired("id", label, said("x", freeze=before), said("x", freeze=after))] * count


@pytest.mark.parametrize(
    ("held_out", "recent", "verdict", "no_worse"),
    [
        (
            pairs(10, "freeze", 0.5, 0.5),
            pairs(24, None, 0.97, 0.7) + pairs(276, None, 0.99, 0.99),
            "worse",
            False,
        ),
        (
            pairs(8, "freeze", 0.5, 0.99) + pairs(12, "freeze", 0.5, 0.5),
            pairs(300, None, 1, 1),
            "better",
            True,
        ),
        (
            pairs(8, "loans", 0.5, 0.99) + pairs(12, "freeze", 0.5, 0.99),
            pairs(300, None, 1, 1),
            "worse",
            False,
        ),
        (pairs(100, "freeze", 0.5, 0.5), pairs(300, None, 1, 1), "same", True),
        (
            pairs(1, "freeze", 0.5, 0.99) + pairs(9, "freeze", 0.5, 0.5),
            pairs(300, None, 1, 1),
            "unclear",
            True,
        ),
        ([], pairs(5, None, 0.5, 0.99), "unclear", False),
    ],
)
def test_the_verdict_weighs_labelled_and_unlabelled_calls(held_out, recent, verdict, no_worse):
    report = compare(held_out, recent, 0.25, 60)
    assert (report["verdict"], report["no_worse"]) == (verdict, no_worse)
    assert report["differing"] == sum(pair.live != pair.new for pair in held_out + recent)
    if held_out and verdict == "unclear":
        factor = 1 + -(-report["reviews_needed"] // 60)
        assert compare(held_out * factor, recent, 0.25, 60)["verdict"] == "better"
