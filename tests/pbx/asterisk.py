"""Asterisk, run from a folder that .ci/install-asterisk has filled."""

import os
import sysconfig
from pathlib import Path

from tests.pbx import site
from tests.peers.process import Process

ROOT = Path(os.environ.get("ASTERISK_ROOT", Path.home() / ".cache/callsteer-asterisk"))
LIBRARIES = ROOT / "usr/lib" / sysconfig.get_config_var("MULTIARCH")
MODULES = """
res_timing_timerfd res_pjproject res_sorcery_config res_sorcery_memory res_sorcery_astdb res_pjsip res_srtp
res_rtp_asterisk res_pjsip_session res_pjsip_sdp_rtp res_pjsip_pubsub res_pjsip_refer res_pjsip_registrar
res_pjsip_authenticator_digest res_pjsip_endpoint_identifier_ip res_pjsip_endpoint_identifier_user
res_pjsip_caller_id res_pjsip_header_funcs res_pjsip_nat res_pjsip_rfc3326 res_pjsip_dlg_options
res_pjsip_diversion res_pjsip_logger chan_pjsip bridge_simple bridge_native_rtp codec_ulaw codec_alaw codec_a_mu
pbx_config app_dial app_queue app_stack app_while app_verbose func_callerid func_channel func_dialplan
func_logic func_strings func_volume app_exec
"""

PJSIP = """
[global]
type=global
debug=yes
{user_agent}

[udp]
type=transport
bind={site.PBX}

[tls]
type=transport
protocol=tls
bind={site.PBX}:5061
method=tlsv1_2
cert_file={folder}/../pbx.pem
priv_key_file={folder}/../pbx.pem
"""
CARRIER = """
[{name}]
type=endpoint
context=incoming
allow=!all,ulaw
direct_media={direct}

[{name}]
type=identify
endpoint={name}
match={address}
"""
PHONE = """
[{number}]
type=endpoint
aors={number}
allow=!all,alaw,ulaw
direct_media={direct}

[{number}]
type=aor
{contact}
"""
STOCK = """
[callsteer]
type=endpoint
context=internal
allow=!all,ulaw,alaw
aors=callsteer
"""
STOCK_TRUNK = f"""
[callsteer]
type=aor
contact=sip:{site.CALLSTEER}:5060

[callsteer]
type=identify
endpoint=callsteer
match={site.CALLSTEER}
"""
STOCK_EXTENSION = f"""auth=callsteer

[callsteer]
type=aor
max_contacts=1
remove_existing=yes

[callsteer]
type=auth
username=callsteer
password={site.PASSWORD}
supported_algorithms_uas=SHA-512-256
"""
STOCK_DIALPLAN = """
[to-callsteer]
exten => _X.,1,Dial(PJSIP/${EXTEN}@callsteer)
"""
DIALPLAN = """
[incoming]
exten => {site.DID},1,Goto(to-callsteer,{site.DID},1)
exten => {site.DID_BY_LOCAL_CHANNEL},1,Dial(Local/{site.DID}@to-callsteer)

[internal]
exten => _[125]!,1,Dial(PJSIP/${{EXTEN}},,{options})
exten => {site.UNANSWERED},1,Dial(PJSIP/${{EXTEN}},{site.RING_SECONDS},{options})
exten => {site.SLOW},1,Verbose(0,{site.SLOW_MARK})
 same => n,Wait({site.SLOW_SECONDS})
 same => n,Dial(PJSIP/${{EXTEN}},,{options})
exten => {site.QUEUE},1,Answer()
 same => n,Queue(desk,r{options})
"""


def _endpoint(installation):
    if not installation.recipe:
        text = STOCK + (STOCK_EXTENSION if installation.registers else STOCK_TRUNK)
        return text + ("[callsteer](+)\nsdp_session=Office\n" if installation.disguised else "")
    name = "asterisk-pjsip-extension.conf" if installation.registers else "asterisk-pjsip.conf"
    if not installation.tls:
        return site.recipe(name)
    contact = [] if installation.registers else [(":5060", ":5061\\;transport=tls")]
    return site.recipe(name, ("type=endpoint", "type=endpoint\nmedia_encryption=sdes"), *contact)


class Asterisk(Process):
    name = "Asterisk"
    is_installed = (ROOT / "usr/sbin/asterisk").exists()

    def __init__(self, folder, installation):
        folder.mkdir()
        user_agent = "user_agent=Office" if installation.disguised else ""
        pjsip = PJSIP.format(site=site, folder=folder, user_agent=user_agent)
        pjsip += CARRIER.format(name="carrier", address=site.CARRIER, direct="no")
        pjsip += CARRIER.format(name="direct-carrier", address=site.DIRECT_CARRIER, direct="yes")
        for number in (*site.PHONES, site.UNREGISTERED):
            contact = f"contact=sip:{number}@{site.DESKS}" if number in site.PHONES else "max_contacts=1"
            pjsip += PHONE.format(
                number=number, contact=contact, direct="yes" if number == site.DIRECT else "no"
            )
        dialplan = DIALPLAN.format(
            site=site, options="b(callsteer-headers^s^1)" if installation.recipe else ""
        )
        own = [f"ast{name}dir={folder}" for name in ("etc", "varlib", "db", "key", "spool", "run", "log")]
        files = {
            "asterisk": "\n".join(
                [
                    "[directories]",
                    *own,
                    f"astmoddir={LIBRARIES}/asterisk/modules",
                    f"astdatadir={ROOT}/usr/share/asterisk",
                    "[options]\nverbose=3\nnocolor=yes",
                ]
            ),
            "modules": "[modules]\nautoload=no\n" + "".join(f"load={name}.so\n" for name in MODULES.split()),
            "logger": "[logfiles]\nconsole=warning,error,notice,verbose",
            "stasis": "",
            "rtp": "[general]\nrtpstart=30000\nrtpend=31000",
            "queues": f"[desk]\nmember=PJSIP/{site.QUEUE_MEMBER}",
            "pjsip": pjsip + _endpoint(installation),
            "extensions": dialplan
            + (site.recipe("asterisk-extensions.conf") if installation.recipe else STOCK_DIALPLAN),
        }
        for name, text in files.items():
            (folder / f"{name}.conf").write_text(text + "\n")
        # By its own loader, since its C library is newer than the system's.
        loader = [next(LIBRARIES.glob("ld-linux*")), "--library-path", LIBRARIES]
        super().__init__(folder, [*loader, ROOT / "usr/sbin/asterisk", "-C", folder / "asterisk.conf", "-f"])
        self.wait_until_ready("Asterisk Ready")

    def wait_for_callsteer(self):
        if "qualify_frequency" in (self.folder / "pjsip.conf").read_text():
            self.wait_for("Endpoint callsteer is now Reachable")
