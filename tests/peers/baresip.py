"""A headless baresip. It answers by itself, follows a REFER, speaks a recording and records what it hears."""

import socket
from pathlib import Path

import numpy as np
import soundfile
import soxr

from tests.peers.process import Process, free_port, require

MODULES = Path("/usr/lib/baresip/modules")
SECONDS_OF_SILENCE = 90


class Baresip(Process):
    def __init__(
        self,
        folder,
        speech=None,
        user="phone",
        codec="PCMU",
        registrar=None,
        account="",
        config="",
        host="127.0.0.1",
    ):
        """`speech` starts with each call. `account` and `config` are added to those files as they are."""
        require("baresip")
        folder = Path(folder)
        folder.mkdir(parents=True, exist_ok=True)
        self.port, self._console = free_port(2), free_port()
        self._address = f"[{host}]:{self.port}" if ":" in host else f"{host}:{self.port}"
        self._user = user
        # baresip hangs up when its recording ends.
        samples = np.concatenate([[] if speech is None else speech, np.zeros(8000 * SECONDS_OF_SILENCE)])
        rate = 16000 if codec == "G722" else 8000
        soundfile.write(folder / "speech.wav", soxr.resample(samples, 8000, rate), rate, "PCM_16")
        modules = ["g711", "g722", "aufile", "aubridge", "sndfile", "srtp", "cons"]
        lines = [
            f"sip_listen {self._address}",
            f"net_interface {host}",
            "dns_server 127.0.0.1:9",
            f"audio_source aufile,{folder / 'speech.wav'}",
            "audio_player aubridge,nil",
            "audio_alert aubridge,alert",
            "rtp_ports 30000-32000",
            f"cons_listen 127.0.0.1:{self._console}",
            f"snd_path {folder}",
            f"module_path {MODULES}",
            config,
            *(f"module {name}.so" for name in modules),
            "module_app account.so",
            "module_app menu.so",
        ]
        (folder / "config").write_text("\n".join(lines) + "\n")
        options = f"regint={60 if registrar else 0};answermode=auto;audio_codecs={codec}/{rate}/1"
        (folder / "accounts").write_text(
            f"<sip:{user}@{registrar or self._address}>;{account};{options}\n".replace(";;", ";")
        )
        super().__init__(folder, ["baresip", "-6" if ":" in host else "-4", "-s", "-f", folder, "-t", "300"])
        self.wait_until_ready(r"200 OK.*\[\d+ bindings?\]" if registrar else "baresip is ready")

    def uri(self, user=None):
        return f"sip:{user or self._user}@{self._address}"

    def command(self, text):
        with socket.socket(type=socket.SOCK_DGRAM) as console:
            console.sendto(f"{text}\n".encode(), ("127.0.0.1", self._console))

    def dial(self, uri):
        self.command(f"/dial {uri}")

    def heard(self):
        """All that its calls have heard so far, at 8 kHz."""
        parts = [np.zeros(0, np.float32)]
        for path in sorted(self.folder.glob("dump-*-dec.wav")):
            data = path.read_bytes()  # Its header is not brought up to date until the call ends.
            samples = np.frombuffer(data[44 : len(data) // 2 * 2], "<i2") / np.float32(32768)
            if len(samples):
                parts.append(soxr.resample(samples, int.from_bytes(data[24:28], "little"), 8000))
        return np.concatenate(parts)
