"""The soak's callers. Each script is short, and returns whether the call went as it should."""

import asyncio
import functools
import random
from collections import Counter

import numpy as np
from serving import until

from engine.model_store import ModelStore
from engine.speech.synthesis import Voice
from ivr.config.document import Document
from ivr.config.wording import DEMO
from ivr.softphone.network import Impairment
from ivr.softphone.phone import Softphone

REFERRED, BRIDGED, RINGING = "4", "3", "5"  # keys of the demo
SENTENCES = "What's my balance?", "A joint account.", "Change my address.", "Purple penguins.", "Operator."
SCRIPTS = {}


def settings_for(port):
    """An agent who answers is at `port`, and one who never does at the next."""
    services = Document(DEMO / "config.yaml").data["services"]
    services["freeze"]["extension"] = [{"to": f"sip:210@127.0.0.1:{port}", "mode": "bridge"}]
    services["pay_bill"]["extension"] = [{"to": f"sip:214@127.0.0.1:{port + 1}", "ring_timeout": 1}]
    return {
        "services": services,
        "operator": [{"to": f"sip:100@127.0.0.1:{port}", "mode": "bridge"}],
        "sip": {
            "listen": "127.0.0.1:0",
            "domain": f"127.0.0.1:{port}",
            "media_timeout": 3,
            "transfer": {"notify_timeout": 1},
        },
        "console": {"listen": f"127.0.0.1:{port + 2}"},
    }


@functools.cache
def speeches():
    voice = Voice("en_US-john-medium", ModelStore())
    return [voice.speak(sentence) for sentence in SENTENCES]


def script(weight, phone="accept"):
    """`phone` is how the caller's phone treats a REFER, or "tcp"."""

    def register(function):
        SCRIPTS[function.__name__.replace("_", " ")] = weight, phone, function

    return register


async def ended(call):
    await until(lambda: call.ended)
    return call.ended


async def joined(call, agent):
    def answered():
        return next((leg for leg in agent.calls if leg.invite.get("From").count(f":{call.name}@")), None)

    await until(answered)
    return answered()


@script(14)
async def hangs_up_at_once(call, chance, agent):
    return not call.ended


@script(20)
async def hangs_up_in_the_greeting(call, chance, agent):
    await asyncio.sleep(chance.uniform(0, 1))
    return not call.ended


@script(4, "tcp")
async def hangs_up_after_the_greeting_over_tcp(call, chance, agent):
    return await call.wait_for_prompt(quiet=0.3)


@script(5)
async def hangs_up_in_a_sentence(call, chance, agent):
    await call.say(chance.choice(speeches())[: chance.randrange(1000, 5000)])
    return not call.ended


@script(5)
async def hangs_up_while_being_recognized(call, chance, agent):
    await call.say(np.pad(chance.choice(speeches()), (0, chance.randrange(1000, 3000))))
    return not call.ended


@script(6)
async def speaks_and_is_referred(call, chance, agent):
    await call.say(np.pad(chance.choice(speeches()[:3]), (0, 2400)))
    return await ended(call) and bool(call.referred_to)


@script(10)
async def hangs_up_in_the_announcement(call, chance, agent):
    await call.press(REFERRED)
    await asyncio.sleep(chance.uniform(0, 0.5))
    return not call.ended


@script(6)
async def hangs_up_on_hold(call, chance, agent):
    await call.hold()
    return not call.ended


async def is_referred(call, chance, agent):
    await call.press(REFERRED)
    return await ended(call) and bool(call.referred_to)


SCRIPTS["presses a key and is referred"] = 8, "accept", is_referred
SCRIPTS["hangs up on the refer"] = 3, "hang up", is_referred
SCRIPTS["accepts the refer and says no more"] = 2, "silent", is_referred


@script(3, "reject")
async def refuses_the_refer_and_is_bridged(call, chance, agent):
    await call.press(REFERRED)
    return bool(await joined(call, agent))


@script(4)
async def is_bridged_and_hangs_up(call, chance, agent):
    await call.press(BRIDGED)
    leg = await joined(call, agent)
    await call.press("12")
    call.hang_up()
    return bool(leg) and await ended(leg)


@script(4)
async def is_bridged_and_the_agent_hangs_up(call, chance, agent):
    await call.press(BRIDGED)
    if leg := await joined(call, agent):
        await leg.wait_established()
        leg.hang_up()
    return bool(leg) and await ended(call)


@script(4)
async def hangs_up_while_it_rings_or_moves_on(call, chance, agent):
    await call.press(RINGING)
    await asyncio.sleep(chance.uniform(1.8, 3.5))
    return not call.ended


@script(2)
async def vanishes(call, chance, agent):
    """As a phone that was switched off and on: no BYE, and no memory of the call."""
    dialog = call.session.dialog
    del call.stack.agent.sessions[dialog.call_id, dialog.local_tag]
    call.session = None
    return True


async def _place_calls(address, port, count, at_once, seed):
    phones = {name: await Softphone.start(refer=name) for name in ("accept", "reject", "silent", "hang up")}
    phones["tcp"] = await Softphone.start(transport="tcp")
    agent, absent = [await Softphone.start(f"127.0.0.1:{number}") for number in (port, port + 1)]
    agent.on_call = absent.on_call = lambda call: call.wait_ended()
    agent.record, absent.ring_seconds = False, 60
    chance, results = random.Random(seed), Counter()
    queue = enumerate(chance.choices(list(SCRIPTS), [weight for weight, *_ in SCRIPTS.values()], k=count))

    async def line(delay):
        await asyncio.sleep(delay)
        for number, name in queue:
            _, phone, play = SCRIPTS[name]
            caller, codec = f"555{seed:03}{number:05}", chance.choice(("PCMU", "PCMA", "G722"))
            network = Impairment(0.05, 0.04, number) if chance.random() < 0.1 else None
            call = await phones[phone].dial(f"sip:700@{address}", codec, False, network, caller=caller)
            call.name = caller
            results[name, True] += 1
            results[name, False] += not await play(call, chance, agent)
            call.hang_up()

    await asyncio.gather(*(line(2 * index / at_once) for index in range(at_once)))
    await asyncio.sleep(4)  # for the server to ask after those who vanished
    for phone in (*phones.values(), agent, absent):
        await phone.close()
    return results


def place_calls(*arguments):
    speeches()
    return asyncio.run(_place_calls(*arguments))
