"""Scripted calls on virtual time."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ivr.dialogue.conversation import Conversation, Move, Work
from ivr.dialogue.detection import FaintSpeech
from ivr.dialogue.turns import (
    MAX_FALSE_ALARMS,
    MAX_RECOGNITION_FAILURES,
    PAUSE_SECONDS,
    TurnManager,
    TurnState,
)
from ivr.dialogue.understanding import Heard
from tests.ivr.scripted import URGENT, conversation, said

STEP = 0.008
PROMPT_SECONDS = 2.0
RECOGNITION_SECONDS = 0.04
LOST = said("I lost my card", freeze=0.99)
BALANCE = said("my balance", balance=0.99)
MAYBE_FREEZE = said("my card", freeze=0.6)
NOISE = said("You")


class Call:
    """A CallAudio, and a caller who acts on it."""

    def __init__(self, extra="", opening=None):
        self.now = 0.0
        self.left_to_play = None
        self.is_paused = self.onset = self.faint = False
        self.recognizes = True
        self.confirmed = []
        self.requested = None
        self.utterances = 0
        self.fed = 0
        self.performed = []
        self.heard = self.reheard = self.ending = None
        self.manager = TurnManager(opening or conversation(extra).open(), self, self.now)

    def play(self, prompts):
        self.left_to_play, self.is_paused = PROMPT_SECONDS, False

    def pause(self):
        self.is_paused = True

    def resume(self):
        self.is_paused = False

    def has_speech_onset(self):
        return self.onset

    def has_faint_speech(self):
        return self.faint

    def confirm_voice(self, faint):
        self.confirmed.append(faint)

    def can_recognize(self):
        return self.recognizes

    def new_utterance(self):
        self.requested, self.fed = None, 0

    def feed(self, samples):
        self.utterances += not self.fed
        self.requested, self.fed = None, self.fed + 1

    def request(self, conclude):
        assert self.fed
        self.requested = self.now + RECOGNITION_SECONDS, conclude

    def perform(self, request):
        self.performed.append(request)

    def finish(self, reply):
        assert self.ending is None
        self.ending = reply

    def wait(self, seconds, speaking=False):
        for _ in range(round(seconds / STEP)):
            self.now += STEP
            if speaking:
                self.manager.speech(np.zeros(64), self.now)
            if self.left_to_play and not self.is_paused:
                self.left_to_play = max(0, self.left_to_play - STEP)
                if not self.left_to_play:
                    self.manager.played(self.now)
            if self.requested and self.now >= self.requested[0]:
                conclude, self.requested = self.requested[1], None
                if heard := self.reheard if conclude else self.heard:
                    self.manager.heard(heard, conclude, self.now)
                else:
                    self.manager.recognition_failed(self.now)
            self.manager.tick(self.now)
        return self

    def say(self, decision, seconds=1.5, finished=5.0, reheard=..., interjection=None):
        """`decision` is what the engine makes of the whole utterance so far; None if it fails."""
        self.heard = decision and Heard(decision, finished, interjection)
        self.reheard = self.heard if reheard is ... else reheard and Heard(reheard, finished)
        self.wait(seconds + PAUSE_SECONDS, speaking=True)
        self.manager.paused(self.now)
        return self

    def say_faintly(self, decision, seconds=0.5):
        self.heard = self.reheard = decision and Heard(decision)
        self.faint = True
        self.wait(seconds + 0.9).faint = False
        self.manager.faint_speech(FaintSpeech(np.zeros(int(8000 * seconds)), 0.9), self.now)
        return self

    def take_over(self):
        self.manager.new_voice(self.now)
        return self.say(BALANCE)

    def press(self, key):
        self.manager.key(key, self.now)
        return self

    @property
    def moves(self):
        return [str(turn.reply.move) for turn in self.manager.turns[1:]]

    @property
    def reply_seconds(self):
        return self.manager.turns[-1].reply_seconds


def greeted(extra=""):
    return Call(extra).wait(PROMPT_SECONDS + 0.2)


@pytest.mark.parametrize(
    ("decision", "finished", "seconds"),
    [
        (LOST, 5, PAUSE_SECONDS + RECOGNITION_SECONDS),
        (LOST, -1, 1.35),
        (LOST, -5, 2.0),
        (MAYBE_FREEZE, 5, 1.0),
    ],
)
def test_the_wait_grows_with_doubt(decision, finished, seconds):
    assert greeted().say(decision, finished=finished).wait(2.2).reply_seconds == pytest.approx(
        seconds, abs=0.02
    )


def test_the_wait_can_be_fixed():
    call = greeted("dialogue: {early_replies: false, end_of_speech: 0.6}\n").say(LOST).wait(1)
    assert call.reply_seconds == pytest.approx(0.6, abs=0.02)


def test_a_second_pass_that_is_sure_is_acted_on_without_the_full_wait():
    call = greeted().say(MAYBE_FREEZE, reheard=BALANCE).wait(1)
    assert call.manager.reply.services == ("balance",)
    assert call.reply_seconds < 0.6


def test_the_transfer_waits_for_the_end_of_the_announcement():
    call = greeted().say(LOST).wait(PROMPT_SECONDS - 0.1)
    assert call.ending is None
    assert call.wait(0.2).ending.services == ("freeze",)


@pytest.mark.parametrize("pause", [0.3, 1.9])
def test_a_caller_who_goes_on_takes_the_announcement_back(pause):
    call = greeted().say(LOST).wait(pause).wait(STEP, speaking=True)
    assert call.is_paused
    assert call.say(BALANCE, seconds=10).ending is None
    assert call.wait(3).ending.services == ("balance",)
    assert call.utterances == 1
    assert [turn.taken_back for turn in call.manager.turns] == [False, True, False]


@pytest.mark.parametrize(("decision", "seconds"), [(BALANCE, 2.0), (LOST, 0.2)])
def test_a_sound_that_begins_as_the_announcement_ends_is_heard_out(decision, seconds):
    call = greeted().say(LOST).wait(PROMPT_SECONDS - 0.1)
    call.onset = True
    assert call.wait(0.2).ending is None
    call.onset = False
    assert call.say(decision, seconds).wait(3).ending.services == (decision.service,)


def test_a_question_that_was_talked_over_at_once_costs_no_try():
    call = greeted().say(NOISE).wait(1.2)
    assert call.moves == ["reprompt"]
    assert call.say(MAYBE_FREEZE).wait(1).manager.reply.next.failures == 0


def test_later_speech_answers_the_question_it_interrupts():
    call = greeted().say(MAYBE_FREEZE).wait(2.2).say(said("yes"), seconds=0.15).wait(0.2)
    assert (call.moves, call.utterances) == (["confirm", "transfer"], 2)


def test_no_over_an_announcement_stops_the_transfer():
    call = greeted().say(LOST).wait(1.5).say(LOST, seconds=0.3, interjection=said("No!")).wait(4)
    assert (call.ending, call.manager.reply.next.refused) == (None, {"freeze"})


def test_a_caller_may_talk_over_the_greeting():
    assert Call().wait(0.2).say(LOST).wait(3).ending.services == ("freeze",)
    assert Call("dialogue: {barge_in: false}\n").wait(0.2).say(LOST).wait(3).moves == []


@pytest.mark.parametrize("before", [None, LOST])
def test_a_prompt_resumes_after_a_cough(before):
    call = greeted().say(before).wait(0.5) if before else Call().wait(0.5)
    left, turns = call.left_to_play, len(call.manager.turns)
    call.say(before or NOISE, seconds=0.3)
    assert call.is_paused
    assert call.left_to_play == left
    call.wait(1.0)
    assert (call.is_paused, len(call.manager.turns), call.manager.false_alarms) == (False, turns, 1)


def test_a_prompt_gets_to_its_end_on_a_noisy_line():
    call = Call()
    for _ in range(MAX_FALSE_ALARMS):
        call.say(NOISE, seconds=0.3).wait(0.9)
    assert not call.wait(0.1, speaking=True).is_paused


def test_a_click_in_the_silence_is_no_answer():
    assert greeted().say(NOISE, seconds=0.1).wait(4).moves == []


def test_silence_is_timed_from_the_end_of_the_prompt():
    call = Call("dialogue: {no_input: 3}\n").wait(PROMPT_SECONDS + 2.9)
    assert call.moves == []
    assert call.wait(20).moves == ["reprompt", "reprompt", "operator"]


def test_endless_speech_is_cut_short_and_cannot_hold_up_the_reply():
    call = greeted("dialogue: {longest_utterance: 5}\n").say(LOST, seconds=8)
    assert call.ending.services == ("freeze",)


def test_an_urgent_phrase_is_acted_on_at_once_and_not_forgotten():
    call = greeted(URGENT).say(said("there's a gas leak and"), finished=-5).wait(0.1)
    assert call.moves == ["urgent"]
    assert call.say(BALANCE).wait(3).ending.move is Move.URGENT


def test_a_key_waits_for_a_second_only_if_one_could_follow():
    assert greeted().press("1").manager.reply.services == ("balance",)
    assert greeted().press("3").wait(1.9).press("0").manager.reply.services == ("loans",)
    assert greeted().press("3").press("#").manager.reply.services == ("freeze",)
    assert greeted().press("3").wait(2.1).manager.reply.services == ("freeze",)


def test_zero_works_over_speech_and_over_an_announcement():
    assert greeted().wait(1, speaking=True).press("0").wait(3, speaking=True).ending.move is Move.OPERATOR
    assert greeted().say(LOST).wait(1).press("0").wait(3).ending.move is Move.OPERATOR


def test_failed_recognition_leads_to_the_menu():
    call = greeted()
    call.recognizes = False
    assert call.say(None).wait(1).say(LOST).wait(8).moves == ["menu", "menu"]
    assert call.press("1").wait(3).ending.services == ("balance",)


@pytest.mark.parametrize("seconds", [0.5, 3])
def test_the_caller_is_heard_again_once_recognition_is_back(seconds):
    call = greeted()
    call.recognizes = False
    call.say(None).wait(seconds).recognizes = True
    assert call.say(LOST).wait(3).ending.services == ("freeze",)


def test_silence_after_the_menu_invites_speech_once_recognition_is_back():
    assert greeted().say(None).wait(8).moves == ["menu", "reprompt"]


def test_recognition_that_keeps_failing_leaves_the_keypad():
    call = greeted()
    for _ in range(MAX_RECOGNITION_FAILURES):
        call.say(None).wait(1)
    assert call.say(LOST).wait(1).moves == MAX_RECOGNITION_FAILURES * ["menu"]


def test_a_cough_that_is_recognized_late_changes_nothing():
    call = Call().wait(0.5).say(None, seconds=0.3).wait(0.1)
    assert (call.is_paused, call.moves) == (False, [])
    assert call.wait(2).say(None, seconds=0.1).wait(1).say(LOST).wait(1).moves == ["transfer"]


@pytest.mark.parametrize("words", [NOISE, MAYBE_FREEZE, None, replace(NOISE, unserved_topic="weather")])
def test_faint_speech_neither_pauses_a_prompt_nor_uses_a_try(words):
    call = Call().say_faintly(words).wait(0.2)
    assert (call.is_paused, call.moves, call.confirmed) == (False, [], [])
    assert call.wait(5.3).moves == []
    assert call.wait(0.2).manager.reply.prompts == ("no_input.1",)


def test_a_faint_request_is_served_and_its_voice_followed():
    call = Call().say_faintly(LOST).wait(3)
    assert (call.ending.services, call.confirmed) == (("freeze",), [True])


def test_a_faint_speaker_is_heard_out_and_may_be_asked():
    assert greeted().say_faintly(MAYBE_FREEZE, seconds=7).wait(0.1).moves == ["confirm"]


def test_faint_speech_cannot_change_a_transfer():
    assert greeted().say(LOST).wait(0.1).say_faintly(BALANCE).wait(2).ending.services == ("freeze",)


def test_a_new_voice_discards_what_the_background_said():
    call = greeted("dialogue: {longest_utterance: 5}\n").wait(4.5, speaking=True).take_over()
    assert (call.utterances, call.moves) == (2, [])
    assert call.wait(3).ending.services == ("balance",)


def test_a_failed_second_pass_leaves_the_first():
    assert greeted().say(MAYBE_FREEZE, reheard=None).wait(1).moves == ["confirm"]


def test_an_overdue_call_goes_to_the_operator_whatever_is_said():
    call = greeted().wait(1, speaking=True)
    call.manager.overdue(call.now)
    assert call.say(LOST, seconds=3).ending.move is Move.OPERATOR


SECONDS = st.sampled_from([0.05, 0.4, 1.1, 2.5])
DECISIONS = st.sampled_from([LOST, MAYBE_FREEZE, NOISE, None, *map(said, ["yes", "no", "hello", "gas leak"])])
DEEDS = st.one_of(
    st.tuples(st.just(Call.wait), SECONDS),
    st.tuples(st.just(Call.say_faintly), DECISIONS, SECONDS),
    st.tuples(st.just(Call.take_over)),
    st.tuples(st.just(Call.press), st.sampled_from("0123*#A")),
    st.tuples(st.just(Call.say), DECISIONS, SECONDS, st.sampled_from([-5, 0, 5]), DECISIONS, DECISIONS),
)


@given(st.lists(DEEDS, max_size=14))
def test_no_caller_is_stranded_or_transferred_in_mid_speech(deeds):
    call = Call(URGENT)
    for deed, *arguments in deeds:
        was_listening = call.manager.is_listening
        deed(call, *arguments)
        assert not (deed is Call.say and was_listening and call.ending)
        assert call.manager.state is not TurnState.PROMPTING or not call.is_paused
    assert str(call.wait(30).ending.targets[-1]) == "100"


@pytest.mark.parametrize("prompts", [("announce.freeze",), ()])
def test_outside_work_begins_only_for_a_reply_that_stands(monkeypatch, prompts):
    serve = Conversation._serve

    def after_work(self, service, confidence):
        reply = serve(self, service, confidence)
        work = Work(service, lambda result: replace(serve(self, result, confidence), prompts=prompts))
        return replace(reply, ends=False, targets=(), work=work)

    monkeypatch.setattr(Conversation, "_serve", after_work)
    call = Call().wait(2.5).say(LOST).wait(1.5)
    assert call.moves == ["transfer"] and not call.performed
    call.say(BALANCE).wait(10)
    assert call.performed == ["balance"] and call.ending is None
    call.manager.work_done("loans", call.now)
    assert call.wait(2.5).ending.services == ("loans",)
