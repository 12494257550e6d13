"""The FreeSWITCH on the path, with the SIP settings of its sample configuration and nothing that leaves the machine."""

import shutil

from tests.pbx import site
from tests.peers.process import Process

MODULES = "console", "commands", "dptools", "dialplan_xml", "sofia", "loopback", "fifo", "tone_stream"
PROFILE = {
    "context": "public",
    "dialplan": "XML",
    "sip-ip": site.PBX,
    "rtp-ip": site.PBX,
    "sip-trace": "yes",
    "rfc2833-pt": "101",
    "rtp-timer-name": "soft",
    "inbound-codec-prefs": "G722,PCMU,PCMA",
    "outbound-codec-prefs": "G722,PCMU,PCMA",
    "inbound-late-negotiation": "true",
    "apply-inbound-acl": "carriers",
    "auth-calls": "true",
    "inbound-reg-force-matching-username": "true",
    "force-register-domain": site.PBX,
    "force-register-db-domain": site.PBX,
    "challenge-realm": "auto_from",
    "tls": "true",
    "tls-bind-params": "transport=tls",
    "tls-sip-port": "5061",
    "tls-version": "tlsv1.2",
}
DOCUMENT = """<document type="freeswitch/xml">
<X-PRE-PROCESS cmd="set" data="domain={site.PBX}"/>
<X-PRE-PROCESS cmd="set" data="domain_name={site.PBX}"/>
<section name="configuration">
  <configuration name="modules.conf"><modules>{modules}</modules></configuration>
  <configuration name="console.conf">
    <mappings><map name="all" value="console,debug,info,notice,warning,err,crit,alert"/></mappings>
    <settings><param name="loglevel" value="info"/></settings>
  </configuration>
  <configuration name="switch.conf"><settings>
    <param name="rtp-start-port" value="30000"/>
    <param name="rtp-end-port" value="31000"/>
    <param name="sessions-per-second" value="1000"/>
  </settings></configuration>
  <configuration name="acl.conf"><network-lists>
    <list name="carriers" default="deny"><node type="allow" cidr="{site.CARRIER}/31"/></list>
  </network-lists></configuration>
  <configuration name="fifo.conf"><fifos><fifo name="desk">
    <member timeout="20" simo="1" lag="1">{{member_wait=nowait}}sofia/internal/{site.QUEUE_MEMBER}@{site.DESKS}</member>
  </fifo></fifos></configuration>
  <configuration name="sofia.conf"><profiles><profile name="internal">
    <domains><domain name="all" alias="true" parse="false"/></domains>
    <settings>{profile}</settings>
  </profile></profiles></configuration>
</section>
<section name="dialplan">
  <context name="public">{public}</context>
  <context name="default">
{extensions}
<X-PRE-PROCESS cmd="include" data="dialplan.xml"/>
  </context>
<X-PRE-PROCESS cmd="include" data="context.xml"/>
</section>
<section name="directory"><domain name="{site.PBX}">
  <params><param name="dial-string" value="${{sofia_contact(*/${{dialed_user}}@${{dialed_domain}})}}"/></params>
  <users>
    <user id="{site.UNREGISTERED}"/>
<X-PRE-PROCESS cmd="include" data="user.xml"/>
  </users>
</domain></section>
</document>
"""
STOCK_USER = f"""<user id="callsteer">
<params><param name="password" value="{site.PASSWORD}"/></params>
<variables><variable name="user_context" value="default"/></variables>
</user>"""
TRUNK = f"sofia/internal/$1@{site.CALLSTEER}:5060"


def _extension(number, *actions, field="destination_number"):
    steps = (action.partition(" ") for action in actions)
    body = "".join(f'<action application="{name}" data="{data}"/>' for name, _, data in steps)
    return f'<extension name="x"><condition field="{field}" expression="^({number})$">{body}</condition></extension>\n'


def _files(installation):
    address = "user/callsteer" if installation.registers else TRUNK
    if installation.tls and not installation.registers:
        address = address.replace(":5060", ":5061;transport=tls")
    if not installation.recipe:
        dialplan = _extension(site.DID, "set hangup_after_bridge=true", f"bridge {address}")
        return {"dialplan": dialplan, "context": "", "user": STOCK_USER}
    variable = '<variables>\n<variable name="rtp_secure_media" value="mandatory"/>'
    secure = [("{originate", "{rtp_secure_media=mandatory,originate")] if installation.tls else []
    return {
        "dialplan": site.recipe("freeswitch-dialplan.xml", (TRUNK, address), *secure),
        "context": site.recipe("freeswitch-context.xml"),
        "user": site.recipe(
            "freeswitch-user.xml", *([("<variables>", variable)] if installation.tls else [])
        ),
    }


class FreeSwitch(Process):
    name = "FreeSWITCH"
    is_installed = bool(shutil.which("freeswitch"))

    def __init__(self, folder, installation):
        folder.mkdir()
        shutil.copy(folder.parent / "pbx.pem", folder / "agent.pem")
        shutil.copy(folder.parent / "ca.pem", folder / "cafile.pem")
        ring = "set hangup_after_bridge=true", f"bridge sofia/internal/$1@{site.DESKS}"
        extensions = [
            _extension(site.UNREGISTERED, "bridge user/$1"),
            _extension(
                site.UNANSWERED,
                "set continue_on_fail=true",
                f"bridge {{originate_timeout={site.RING_SECONDS}}}sofia/internal/$1@{site.DESKS}",
            ),
            _extension(site.SLOW, f"log NOTICE {site.SLOW_MARK}", f"sleep {site.SLOW_SECONDS}000", *ring),
            _extension(site.QUEUE, "answer", "fifo desk in"),
            _extension("|".join(site.PHONES), "set continue_on_fail=true", *ring),
        ]
        to_callsteer = f"transfer {site.DID} XML default"
        public = [
            _extension(site.DIRECT_CARRIER, "set bypass_media=true", to_callsteer, field="network_addr"),
            _extension(site.DID, to_callsteer),
            _extension(site.DID_BY_LOCAL_CHANNEL, f"bridge loopback/{site.DID}/default"),
        ]
        document = DOCUMENT.format(
            site=site,
            modules="".join(f'<load module="mod_{name}"/>' for name in MODULES),
            profile="".join(f'<param name="{name}" value="{value}"/>' for name, value in PROFILE.items()),
            public="".join(public),
            extensions="".join(extensions),
        )
        for name, text in (_files(installation) | {"freeswitch": document}).items():
            (folder / f"{name}.xml").write_text(text + "\n")
        places = [part for name in ("conf", "log", "db", "run", "certs") for part in (f"-{name}", folder)]
        super().__init__(folder, ["freeswitch", "-nf", "-np", "-nonat", "-nocal", *places])
        self.wait_until_ready("FreeSWITCH Started")

    def wait_for_callsteer(self):
        """It does not ask whether a peer is up."""
