"""Any text in the line's voice, or one of its recordings, to be heard before callers hear it."""

import io
import threading

from starlette.exceptions import HTTPException
from starlette.responses import Response

from engine.text import words
from ivr.config.base import MAX_TEXT_LENGTH
from ivr.console.request_context import RequestContext, audio_response, get

_ONE_AT_A_TIME = threading.Lock()  # each synthesis loads a voice in a child of its own


def listen(context: RequestContext) -> Response:
    import soundfile

    from engine.speech.audio import RATE, read_audio
    from ivr.server.preparation import speak_in_child

    setup, text = context.node.setup, context.text("text")
    recording = setup.phrasebook.recordings.get(context.text("recording"))
    if not recording and (not words(text) or len(text) > MAX_TEXT_LENGTH):
        raise HTTPException(400, f"Give a text of up to {MAX_TEXT_LENGTH} characters.")
    with _ONE_AT_A_TIME:
        # A browser asks for one sound in several parts, and no two syntheses are alike.
        spoken, content = context.request.app.state.spoken
        if recording or spoken != (setup.voice, text):
            samples = read_audio(recording) if recording else context.wait_for(speak_in_child(setup, text))
            soundfile.write(wav := io.BytesIO(), samples, RATE, format="WAV")
            content = wav.getvalue()
            context.request.app.state.spoken = None if recording else (setup.voice, text), content
    return audio_response(context, content)


ROUTES = [get("/listen.wav", listen)]
