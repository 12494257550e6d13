"""A private certificate authority as a PBX's own script makes it: without key usage."""

import ssl
import subprocess

import pytest

from engine.errors import CallsteerError
from tests.ivr.telephony.rig import asynchronous, router, softphone
from tests.peers.process import require

COMMANDS = [
    "req -config /dev/null -x509 -newkey rsa:2048 -nodes -subj /CN=Authority -keyout ca.key -out ca.crt",
    "req -config /dev/null -newkey rsa:2048 -nodes -subj /CN=localhost -keyout pbx.key -out pbx.csr",
    "x509 -req -in pbx.csr -CA ca.crt -CAkey ca.key -set_serial 1 -out pbx.crt",
]


@asynchronous
async def test_it_is_trusted_under_the_strict_checks_of_python_3_13(tmp_path, monkeypatch):
    def strict(*arguments, create=ssl.create_default_context, **options):
        context = create(*arguments, **options)
        context.verify_flags |= ssl.VERIFY_X509_STRICT
        return context

    require("openssl")
    monkeypatch.setattr(ssl, "create_default_context", strict)
    for command in COMMANDS:
        extension = ["-addext", "basicConstraints=CA:TRUE"] if "-x509" in command else []
        subprocess.run(
            ["openssl", *command.split(), *extension], cwd=tmp_path, check=True, capture_output=True
        )
    own = {"port": 0, "certificate": tmp_path / "pbx.crt", "key": tmp_path / "pbx.key"}
    async with router(tls=own) as rig, softphone(tls={"ca": tmp_path / "ca.crt"}) as phone:
        port = rig.endpoint.stack.transports.ports["tls"]
        assert not (await phone.dial(f"sips:ivr@localhost:{port}")).ended
        with pytest.raises(CallsteerError, match="mismatch"):
            async with softphone(tls={"ca": tmp_path / "ca.crt"}) as other:
                await other.dial(f"sips:ivr@127.0.0.1:{port}")
