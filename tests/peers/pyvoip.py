"""pyVoIP in a process of its own. It knows nothing of REFER, so it can only be bridged."""

import importlib.util
import sys
import time
from pathlib import Path

import numpy as np


def _call(server_port, port, user, password, number):
    from pyVoIP.VoIP import CallState, VoIPPhone

    phone = VoIPPhone(
        "127.0.0.1", int(server_port), user, password, "127.0.0.1", None, int(port), 29000, 29998
    )
    phone.start()
    call = phone.call(number)
    while call.state != CallState.ANSWERED:
        time.sleep(0.02)
    call.write_audio(Path("speech.u8").read_bytes())
    with Path("heard.u8").open("wb", buffering=0) as heard:
        while call.state == CallState.ANSWERED:
            heard.write(call.read_audio())
    print("call ended", flush=True)
    phone.stop()


if __name__ == "__main__":
    _call(*sys.argv[1:])
else:
    from tests.peers.process import Process, free_port, require

    class PyVoip(Process):
        def __init__(self, folder, speech, user, registrar_port, password, number):
            """Registers, and dials at once."""
            require("pyVoIP", present=bool(importlib.util.find_spec("pyVoIP")))
            Path(folder).mkdir(parents=True, exist_ok=True)
            (Path(folder) / "speech.u8").write_bytes((speech * 127 + 128).astype(np.uint8).tobytes())
            super().__init__(
                folder, [sys.executable, "-P", __file__, registrar_port, free_port(), user, password, number]
            )

        def heard(self):
            path = self.folder / "heard.u8"
            return (np.frombuffer(path.read_bytes() if path.exists() else b"", np.uint8) - 128.0) / 128
