"""Kamailio as a PBX would stand: a registrar and record-routing proxy that challenges every request."""

import re
from pathlib import Path

from tests.peers.process import Process, free_port

PASSWORD = "open-sesame"

CONFIG = """#!KAMAILIO
log_stderror=yes
children=1
tcp_children=1
dns=no
rev_dns=no
auto_aliases=no
tcp_accept_aliases=yes
listen=udp:127.0.0.1:{port}
listen=tcp:127.0.0.1:{port}
alias="localhost:{port}"
{tls}
{modules}
modparam("auth", "algorithm", "{algorithm}")
modparam("auth", "qop", "auth")
modparam("registrar", "min_expires", 1)
modparam("registrar", "gruu_enabled", 0)
modparam("registrar", "max_expires", {max_expires})
modparam("usrloc", "timer_interval", 1)

request_route {{
    if (!mf_process_maxfwd_header("20")) {{ sl_send_reply("483", "Too Many Hops"); exit; }}
    if (is_method("CANCEL")) {{ if (t_check_trans()) t_relay(); exit; }}
    if (!is_method("ACK")) {{
        if (t_precheck_trans()) {{ t_check_trans(); exit; }}
        t_check_trans();
        route(AUTH);
    }}
    if (has_totag()) {{
        if (!loose_route() && is_method("ACK") && t_check_trans()) exit;
        # pyVoIP keeps no route set, and sends everything to the number that it dialled.
        if ($ua =~ "pyVoIP") lookup("location");
        t_relay();
        exit;
    }}
    remove_hf("Route");
    if (is_method("REGISTER")) {{
        save("location");
        xlog("L_ERR", "registered $tU by $pr for $hdr(Expires)\\n");
        exit;
    }}
    if (is_method("OPTIONS") && $rU == $null) {{ sl_send_reply("200", "OK"); exit; }}
    {rules}
    if (!lookup("location")) {{ sl_send_reply("404", "Not Found"); exit; }}
    record_route();
    t_relay();
}}

route[AUTH] {{
    # pyVoIP answers only a 401, and only outside a dialog. baresip 1.0 cannot answer one for BYE.
    if (has_totag() && !($ua =~ "Callsteer")) return;
    if (is_method("REGISTER") || $ua =~ "pyVoIP") {{
        if (!pv_www_authenticate("pbx", "{password}", "0")) {{ www_challenge("pbx", "1"); exit; }}
    }} else {{
        if (!pv_proxy_authenticate("pbx", "{password}", "0")) {{ proxy_challenge("pbx", "1"); exit; }}
    }}
    xlog("L_ERR", "authenticated $rm of $au\\n");
    consume_credentials();
}}

event_route[core:worker-one-init] {{ xlog("L_ERR", "kamailio is ready\\n"); }}
"""
TLS = """enable_tls=yes
listen=tls:127.0.0.1:{port}
alias="localhost:{port}"
loadmodule "tls.so"
modparam("tls", "certificate", "{certificate}")
modparam("tls", "private_key", "{certificate}")
modparam("tls", "tls_method", "TLSv1.2+")
"""
MODULES = "kex corex tm tmx sl rr pv maxfwd usrloc registrar textops siputils xlog auth"


class Kamailio(Process):
    def __init__(
        self, folder, algorithm="MD5", max_expires=3600, certificate=None, port=None, rules="", extra=""
    ):
        """Any user may register with PASSWORD. `rules` run on each new call before it is looked up."""
        folder = Path(folder)
        folder.mkdir(parents=True, exist_ok=True)
        self.port = port or free_port(2)
        self.tls_port = self.port + 1
        self.address = f"127.0.0.1:{self.port}"
        config = CONFIG.format(
            port=self.port,
            tls=TLS.format(port=self.tls_port, certificate=certificate) if certificate else "",
            modules="\n".join(f'loadmodule "{name}.so"' for name in MODULES.split()),
            algorithm=algorithm,
            max_expires=max_expires,
            password=PASSWORD,
            rules=rules,
        )
        (folder / "kamailio.cfg").write_text(config + extra)
        super().__init__(
            folder, ["kamailio", "-DD", "-E", "-f", folder / "kamailio.cfg", "-Y", folder, "-w", folder]
        )
        self.wait_until_ready("kamailio is ready")

    def authenticated(self, user):
        """The methods for which this user has proved its password."""
        return set(re.findall(rf"authenticated (\w+) of {user}\b", self.log))
