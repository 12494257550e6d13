"""Linphone's console client, speaking a recording. It follows a REFER."""

from pathlib import Path

import soundfile

from tests.peers.process import Process, free_port

CONFIG = """
[sip]
sip_port={port}
sip_tcp_port=0
sip_tls_port=0
bind_address=127.0.0.1
use_ipv6=0
guess_hostname=0
contact=sip:{user}@127.0.0.1
default_proxy=0
use_info={info}
use_rfc2833={events}
[net]
dns_srv_enabled=0
dns_search_enabled=0
[rtp]
bind_address=127.0.0.1
audio_rtp_port={rtp_port}
[video]
capture=0
display=0
[sound]
echocancellation=0
[proxy_0]
reg_proxy=<sip:{registrar}>
reg_route=<sip:{registrar};lr>
reg_identity=sip:{user}@{registrar}
reg_expires=600
reg_sendregister=1
publish=0
[auth_info_0]
username={user}
passwd={password}
"""


class Linphone(Process):
    def __init__(self, folder, speech, user, registrar, password, keypad_info=False):
        folder = Path(folder)
        (folder / ".local/share/linphone").mkdir(parents=True)
        config = CONFIG.format(
            port=free_port(),
            rtp_port="32002-32700",
            user=user,
            registrar=registrar,
            password=password,
            info=int(keypad_info),
            events=int(not keypad_info),
        )
        (folder / "linphonerc").write_text(config)
        soundfile.write(folder / "speech.wav", speech, 8000, "PCM_16")
        super().__init__(folder, ["linphonec", "-c", folder / "linphonerc"], HOME=str(folder))
        self.type("soundcard use files")
        self.type(f"play {folder / 'speech.wav'}")
        self.wait_until_ready("(?i)using wav files")

    def dial(self, uri):
        self.type(f"call {uri}")
