"""Starts a cluster on loopback: Kamailio's dispatcher, PostgreSQL and Callsteer nodes. Ctrl-C removes it."""

import argparse
import os
import secrets
import shutil
import signal
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from deploy.cluster.programs import Database, Dispatcher, Node
from engine.errors import CallsteerError
from ivr.cli import project
from ivr.config.document import Document
from ivr.config.setup import Setup, load_setup

_CALLS_PER_NODE = 250
_FIRST_RTP_PORT = 20000


@dataclass(frozen=True)
class Cluster:
    dispatcher: Dispatcher
    database: Database
    nodes: list[Node]


def _write_node(setup: Setup, folder: Path, changes: dict[str, dict[str, Any]]) -> None:
    """A folder as a machine of its own would have it. The sections in `changes` replace the user's."""
    shutil.copytree(setup.state_folder, folder / setup.state_folder.name)
    own = {"config.yaml", "output.log", "callsteer-data", setup.state_folder.name}
    for entry in setup.path.parent.resolve().iterdir():
        if entry.name not in own:
            (folder / entry.name).symlink_to(entry)
    config = (Document(setup.path).data or {}) | changes
    (folder / "config.yaml").write_text(yaml.safe_dump(config, sort_keys=False, allow_unicode=True))


@contextmanager
def running(
    setup: Setup,
    size: int,
    port: int,
    console_port: int,
    sip: dict[str, Any] | None = None,
    defines: dict[str, str] | None = None,
) -> Iterator[Cluster]:
    """The dispatcher has `port`, and the nodes those after it. The consoles begin at `console_port`, and the
    database comes after them. `sip` goes into each node's section, and `defines` into Kamailio's site.cfg.
    """
    addresses = [f"127.0.0.1:{port + 1 + index}" for index in range(size)]
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="callsteer-cluster-")))
        folder.chmod(0o711)
        dispatcher = Dispatcher(folder / "kamailio", port, addresses, defines or {})
        database = Database(folder / "postgresql", console_port + size, secrets.token_hex())
        nodes = [Node(folder / f"node{index + 1}") for index in range(size)]
        for index, node in enumerate(nodes):
            first = _FIRST_RTP_PORT + 4 * _CALLS_PER_NODE * index
            own = {"listen": addresses[index], "rtp_ports": f"{first}-{first + 4 * _CALLS_PER_NODE - 1}"}
            shared = {"proxy": f"127.0.0.1:{port}", "max_calls": _CALLS_PER_NODE}
            if domain := setup.config.sip.domain:
                shared["domain"] = domain
            log = setup.config.call_log
            changes: dict[str, dict[str, Any]] = {
                "sip": own | shared | (sip or {}),
                "console": {"listen": f"127.0.0.1:{console_port + index}"},
                "call_log": {"database": database.url, "audio": log.audio},
                "recognition": {"workers": 1, "deadline": setup.config.recognition.deadline},
            }
            node.folder.mkdir(mode=0o700)
            _write_node(setup, node.folder, changes)
        for stage in ([database], nodes, [dispatcher]):
            for program in stage:
                stack.callback(program.stop)
                program.start()
            for program in stage:
                program.wait_until_ready()
        yield Cluster(dispatcher, database, nodes)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--config", type=Path, default=Path("config.yaml"), metavar="FILE")
    parser.add_argument("--nodes", type=int, default=3, choices=range(1, 11), metavar="N")
    parser.add_argument("--port", type=int, default=5060, help="the dispatcher's; the nodes have the next")
    parser.add_argument("--console-port", type=int, default=8080, help="the first node's")
    options = parser.parse_args()
    for stop in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(stop, signal.default_int_handler)
    # The database goes when the cluster does, and this password with it.
    password = os.environ["CALLSTEER_ADMIN_PASSWORD"] = secrets.token_hex(8)
    project.train(options.config)
    with running(load_setup(options.config), options.nodes, options.port, options.console_port) as cluster:
        print()
        for program in (*cluster.nodes, cluster.dispatcher, cluster.database):
            print(f"{program.folder.name:10}  process {program.process.pid:<7}  {program.log_path}")
        print(
            f"\nThe console is at http://127.0.0.1:{options.console_port}. Log in as admin, with {password}"
        )
        print(f"The cluster is ready: dial sip:127.0.0.1:{options.port}. Ctrl-C stops it.", flush=True)
        signal.pause()


if __name__ == "__main__":
    try:
        with suppress(KeyboardInterrupt):
            main()
    except CallsteerError as error:
        sys.exit(f"Error: {error}")
