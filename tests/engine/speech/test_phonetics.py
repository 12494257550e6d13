import pytest

from engine.speech.phonetics import Pronouncer, SoundIndex, sound_distance

ENGLISH = Pronouncer()


def sound(text, pronouncer=ENGLISH):
    return pronouncer.phonemes(text.split())


@pytest.mark.parametrize("pair", [("rhys", "reece"), ("sean", "shaun"), ("council tax", "counsel tacks")])
def test_spellings_of_one_sound_are_equal(pair):
    assert sound_distance(*map(sound, pair)) == 0


def test_a_near_consonant_costs_less_than_a_far_one():
    assert 0 < sound_distance(sound("pat"), sound("bat")) < sound_distance(sound("pat"), sound("rat"))


def test_each_language_keeps_its_own_rules_and_an_unknown_one_falls_back():
    german, unknown = Pronouncer("de-AT"), Pronouncer("xx")
    assert sound("meier", german) == sound("mayer", german)
    assert sound("wein", german) != sound("wein") == sound("wein", unknown)


def test_the_index_finds_the_nearest_to_any_reading():
    entries = ["parking", "planning", "recycling", "antony shaw"]
    index = SoundIndex([sound(entry) for entry in entries])
    assert index.near([sound("until the shop"), sound("and tony shore")], 1) == [3]
    assert sorted(index.near([sound("barking")], 10)) == [0, 1, 2, 3]
    assert SoundIndex([]).near([sound("parking")], 3) == index.near([], 3) == []
