"""A training that is killed, and a model file that is damaged."""

import os
import signal
import subprocess
import sys

from engine.router import Router
from tests.faults.rig import exit_status, greeted, logged, places_a_call, recovered, restart, routed
from tests.ivr.telephony.rig import asynchronous, softphone, until
from tests.serving import Server, configure, descendants

# The kernel kills it at the write that takes a file past this size. The limit begins with the saving, since
# caches are written before it.
KILLED_WHILE_SAVING = """
import resource, signal, sys
from engine import Router
from ivr.cli import main
signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
def save(router, path, save=Router.save):
    resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))
    save(router, path)
Router.save = save
sys.argv[1:] = ["train"]
main()
"""


async def frozen_trainer(node):
    (trainer,) = await until(lambda: descendants(node, "server.preparation"))
    os.kill(trainer, signal.SIGSTOP)
    return trainer


@asynchronous
async def test_the_last_good_model_serves_through_every_mishap_and_the_next_start_rebuilds(demo, speech):
    model = demo / ".callsteer" / "model.npz"
    good = model.read_bytes()
    async with softphone() as phone:
        with Server(demo) as node:
            call = await greeted(phone, node.address)
            configure(demo, engine={"spoken_examples": 0})  # needs a new model, but little time
            os.kill(await frozen_trainer(node), signal.SIGKILL)
            await logged(node, "refused.*Training stopped")

            saving = subprocess.run(
                [sys.executable, "-Bc", KILLED_WHILE_SAVING], cwd=demo, capture_output=True
            )
            assert saving.returncode == -signal.SIGXFSZ, saving.stderr
            assert [file.stat().st_size for file in model.parent.glob(".model.npz.*")] == [100_000]
            assert model.read_bytes() == good

            # Damaged under the running server, whose next worker has to load the model.
            model.write_bytes(good[: len(good) // 2])
            os.kill(*descendants(node, "workers.recognition"), signal.SIGKILL)
            await logged(node, "Replacing a recognition worker")
            await recovered(node)
            await routed(call, speech)

            node.process.send_signal(signal.SIGHUP)
            trainer = await frozen_trainer(node)
            node.process.kill()
            os.kill(trainer, signal.SIGKILL)
            await exit_status(node)
            for prompt in sorted((model.parent / "prompts").iterdir())[:2]:
                prompt.write_bytes(b"")
            await restart(node)
            assert Router.load(model).settings.spoken_examples == 0
            await places_a_call(phone, node.address, speech)

    rebuilt, content = Router.load(model).version, bytearray(model.read_bytes())
    content[len(content) // 2] ^= 1
    model.write_bytes(content)
    subprocess.run([sys.executable, "-m", "ivr", "train"], cwd=demo, capture_output=True, check=True)
    assert Router.load(model).version == rebuilt
