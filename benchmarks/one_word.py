"""One-word requests: each service's name alone, in synthetic voices that training does not use.

Every word is said on a clean line and on a poor one. Other words and noises should get no service.
"""

import numpy as np
from rooms import noises
from serving import RESULTS, arguments, print_table, share, short_answers

from engine.decision import Action
from engine.labelled import Example
from engine.model_store import ModelStore
from engine.progress import bars
from engine.router import Router
from engine.settings import ENGLISH_VOICES, ServiceHint, Settings
from engine.speech.audio import RATE, read_audio
from engine.speech.phone_line import over_the_phone
from engine.speech.synthesis import Voice
from ivr.dialogue.requests import contenders

TUNING_LINE = "bins parking housing benefits planning roads libraries schools elections licensing noise pests"
TEST_LINE = "sales billing returns repairs deliveries refunds orders complaints jobs stock vouchers warranty"
OTHER_WORDS = "pizza weather passports dentist banana football pardon giraffe Tuesday"
TEST_VOICES = ("en_US-norman-medium", "en_GB-cori-high")


def router_for(services):
    hints = tuple(ServiceHint(label=name, name=name) for name in services)
    examples = [Example(name, name) for name in services]
    return Router.build(examples, Settings(services=hints), RESULTS / f"one_word_{services[0]}.model", bars)


def offered(decision):
    if decision.action is Action.CONFIRM:
        return contenders(decision)
    return (decision.service,) if decision.action is Action.TRANSFER else ()


def outcomes(router, said):
    """`said` pairs each recording with its service, or with None."""
    decisions = [(service, router.route(samples)) for service, samples in said]
    transfers = [(service, d.service) for service, d in decisions if d.action is Action.TRANSFER]
    right = sum(service in offered(decision) for service, decision in decisions)
    wrong = sum(bool(offered(d)) and service not in offered(d) for service, d in decisions)
    counts = right, sum(a == b for a, b in transfers), wrong, sum(a != b for a, b in transfers)
    return [share(count, len(said)) for count in counts]


def main():
    options, rng = arguments(__doc__).parse_args(), np.random.default_rng(0)
    voices = [Voice(name, ModelStore()) for name in (ENGLISH_VOICES if options.tuning else TEST_VOICES)]

    def spoken(words):
        styles = [(voice, speed) for voice in voices for speed in (0.9, 1.1)]
        return [
            (w, np.pad(v.speak(f"{w}.", speed=s, steady=True), RATE // 2)) for w in words for v, s in styles
        ]

    others = [(None, samples) for _, samples in spoken(OTHER_WORDS.split())]
    others += [(None, read_audio(row["audio"])) for row in short_answers(options.data, options.tuning)[::5]]
    others += [
        (None, part) for noise in noises(options.data, options.tuning) for part in np.array_split(noise, 8)
    ]
    table = []
    for line in (TUNING_LINE,) if options.tuning else (TUNING_LINE, TEST_LINE):
        services = line.split()
        router, clean = router_for(services), spoken(services)
        poor = [(service, over_the_phone(samples, rng)) for service, samples in clean]
        for name, said in {"Clean line": clean, "Poor line": poor, "Other words and noises": others}.items():
            table.append([f"{services[0]}, …", name, *outcomes(router, said)])
    header = ["Transferred or offered rightly", "Transferred rightly", "Offered or transferred wrongly"]
    print_table(["Services", "", *header, "Transferred wrongly"], table)


if __name__ == "__main__":
    main()
