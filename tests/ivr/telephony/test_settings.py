import re
from pathlib import Path

import pytest
import yaml
from pydantic import TypeAdapter, ValidationError

from ivr.config.sip import SipSettings, TlsSettings
from ivr.config.targets import Targets, TransferSettings

DOCS = Path(__file__).parents[3] / "docs"


@pytest.mark.parametrize(
    ("sip", "target", "uri"),
    [
        ({}, "210", None),
        ({}, "sip:desk@pbx:5070", "sip:desk@pbx:5070"),
        ({"domain": "PBX:5070", "peer": "trunk"}, "0123", "sip:0123@pbx:5070"),
        ({"peer": "[2001:db8::1]"}, "+4420", "sip:+4420@[2001:db8::1]"),
        ({"registrar": "sip:pbx", "user": "7", "transport": "TLS"}, "*72#", "sip:*72%23@pbx;transport=tls"),
    ],
)
def test_resolving_a_target(sip, target, uri):
    assert SipSettings.model_validate(sip).resolve(target) == uri


@pytest.mark.parametrize(
    ("sip", "cure"),
    [
        ({"listen": "0.0.0.0:5060", "domain": "pbx"}, "sip.peer, sip.allow or sip.registrar"),
        ({"listen": "[::]:5060", "allow": "10.0.0.0/8"}, "sip.domain"),
        ({"listen": "5060"}, "IP address with a port"),
        ({"allow": ["10.0.0.300"]}, "IPv4 or IPv6"),
        ({"allow": ["10.0.0.3:5060"]}, "write 10.0.0.3"),
        ({"rtp_ports": "10000-10100"}, "set max_calls to 25"),
        ({"rtp_ports": "20000"}, "range of ports"),
        ({"registrar": "pbx"}, "needs user"),
        ({"srtp": "required"}, "transport: tls"),
        ({"advertise": "0.0.0.0"}, "by which peers reach"),
        ({"user": "7", "password": "hunter2", "password_env": "HOME"}, "only one"),
        ({"user": "7", "password_env": "hunter2"}, "is not set"),
        ({"tls": {"certificate": __file__}}, "PEM"),
        ({"tls": {"ca": "missing.pem"}}, "there is no file .*missing.pem"),
    ],
)
def test_errors_name_the_cure_and_no_secret(sip, cure):
    with pytest.raises(ValidationError, match=cure) as error:
        SipSettings.model_validate(sip)
    assert "hunter2" not in str(error.value)


def test_a_password_from_each_source(tmp_path, monkeypatch):
    monkeypatch.setenv("SIP_PASSWORD", "hunter2 é")
    (tmp_path / "secret").write_bytes("\ufeffhunter2 é\r\n".encode())
    for source in ({"password": "hunter2 é"}, {"password_env": "SIP_PASSWORD"}, {"password_file": "secret"}):
        settings = SipSettings.model_validate({"user": "7"} | source, context={"folder": tmp_path})
        assert settings.secret.get_secret_value() == "hunter2 é"
        assert "hunter2" not in repr(settings) + settings.model_dump_json()


@pytest.mark.parametrize(
    ("value", "cure"),
    [
        ("210@pbx", "write sip:210@pbx"),
        ("210\r\nRoute: x", "neither"),
        ("sip:a@b>;x", "not a SIP URI"),
        ([], "at least 1"),
        ({"to": "210", "mode": "refer", "ring_timeout": "20"}, "need a bridged call"),
    ],
)
def test_bad_targets(value, cure):
    with pytest.raises(ValidationError, match=cure):
        TypeAdapter(Targets).validate_python(value)


def test_the_manual_has_every_setting_and_its_examples_are_valid(monkeypatch):
    reference = (DOCS / "sip-settings.md").read_text()
    sections = {"": SipSettings, "tls.": TlsSettings, "transfer.": TransferSettings}
    names = {prefix + name for prefix, model in sections.items() for name in model.model_fields}
    assert {name for name in names if f"`{name}`" not in reference} <= {"tls", "transfer"}
    monkeypatch.setenv("SIP_PASSWORD", "secret")
    examples = re.findall(r"```yaml\n(sip:.*?)```", (DOCS / "phone-systems.md").read_text(), re.DOTALL)
    assert len(examples) >= 3
    for example in examples:
        assert SipSettings.model_validate(yaml.load(example, yaml.BaseLoader)["sip"]).home
