"""Real callers (MInDS-14) in live SIP calls, with other people's talk or a noise behind them from the start.

Each caller begins just after the greeting, and answers no question. In rooms with talk, some say nothing at all.
"""

import asyncio
import functools

import numpy as np
from live_calls import Result, best_service, caller_arguments, callers_of, first_packet, measures, recording
from rooms import ROOMS
from serving import demo, each, print_table, served, share, until

from engine.progress import bars
from engine.speech.audio import RATE
from ivr.server.prompts import render_prompts

AFTER_GREETING, AFTER_SPEECH = 0.6, 5.0
LONGEST_SILENT_CALL = 60


def room_arguments(description):
    parser = caller_arguments(description)
    parser.add_argument("--rooms", nargs="+", choices=ROOMS, default=list(ROOMS))
    return parser


async def place_call(server, caller):
    row, samples, speech_end = caller
    async with server.call() as call:
        started = await call.say(samples)
        await until(lambda: call.ended or call.turns[-1]["action"] != "transfer")
    end, speech_start = started + speech_end, started + speech_end - spoken_seconds(row)
    replies = [turn for turn in call.turns if "reply_ms" in turn and turn["time"] > speech_start]
    starts = [sound.start for sound in call.sounds if sound.start > speech_start]
    stood = first_packet(replies[-1] if replies else None, starts)
    return Result(
        row["audio"].name,
        row["label"],
        any(start < end for start in starts),
        stood and stood - end,
        best_service(replies[-1]) if replies else None,
        call.referred_user,
        call.referred_user,
        call.turns,
        None,
    )


async def stay_silent(server, greeting, samples):
    """Where the call went, and whether all of the greeting came in the time that it takes."""
    async with server.call(record=True) as call:
        await call.say(samples)
    heard = call.recording()
    heard = heard[np.argmax(abs(heard) > 0.01) :][: len(greeting)]
    return call.referred_user, heard @ heard > 0.98 * (greeting @ greeting)


def spoken_seconds(row):
    return float(row["speech_end"]) - float(row["speech_start"])


def caller_in(room, row, start, options):
    speech, speech_end = recording(row)
    return row, room.call(speech, start, AFTER_SPEECH, options, row["audio"].name), start + speech_end


async def main():
    parser = room_arguments(__doc__)
    parser.add_argument("--silent", type=int, default=40, metavar="N", help="callers who say nothing")
    options = parser.parse_args()
    setup, (_, rows) = demo(), callers_of(options)
    extensions = {label: str(service.extension[0]) for label, service in setup.config.services.items()}
    greeting = render_prompts(setup, bars)["greeting"]
    async with served(setup) as server:
        for name, room in ((name, ROOMS[name]) for name in options.rooms):
            callers = [caller_in(room, row, len(greeting) / RATE + AFTER_GREETING, options) for row in rows]
            results = await each(name, functools.partial(place_call, server), callers, options.at_once)
            nothing, count = np.zeros(0, np.float32), options.silent * ("talk" in room.sound)
            talk = [room.call(nothing, 0, LONGEST_SILENT_CALL, options, str(seed)) for seed in range(count)]
            silent = await each(
                "Silent", functools.partial(stay_silent, server, greeting), talk, 2 * options.at_once
            )
            found = measures(results, extensions) | {
                "Silent callers sent to a service": share(
                    sum(to in extensions.values() for to, _ in silent), count
                ),
                "Their greeting played whole": share(sum(whole for _, whole in silent), count),
            }
            print_table(["", name], found.items())


if __name__ == "__main__":
    asyncio.run(main())
