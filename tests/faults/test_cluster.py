"""The cluster of `make cluster`: the shipped Kamailio configuration, PostgreSQL and three nodes."""

import asyncio
import shutil

import pytest

from deploy.cluster import local
from engine.errors import CallsteerError
from ivr.config.setup import load_setup
from ivr.config.sip import SipSettings
from ivr.telephony.diagnosis import check_connection
from tests.faults.rig import exit_status, greeted, health, logged, places_a_call, restart, routed, traffic
from tests.ivr.telephony.rig import AGENT, asynchronous, hears, softphone, until
from tests.peers.process import free_port, require
from tests.serving import FIXED, PATIENT, command_of, configure, descendants

CALLS_PER_NODE = 8


class Cluster:
    def __init__(self, running, port, operator_port):
        self.dispatcher, self.database, self.nodes = running.dispatcher, running.database, running.nodes
        self.address, self.operator = f"127.0.0.1:{port}", f"127.0.0.1:{operator_port}"
        for index, node in enumerate(self.nodes):
            node.address, node.console = f"127.0.0.1:{port + 1 + index}", f"127.0.0.1:{port + 4 + index}"

    def offers_calls_to(self, node):
        """As the dispatcher has it, from the node's answers to OPTIONS."""
        log = self.dispatcher.log
        return log.rfind(f"{node.address} takes calls") >= log.rfind(f"{node.address} takes no calls")

    async def is_whole(self):
        await until(lambda: all(map(self.offers_calls_to, self.nodes)))

    async def node_of(self, call):
        (node,) = await until(lambda: [node for node in self.nodes if f"dialled={call.number} " in node.log])
        return node


@pytest.fixture(scope="module")
def cluster(trained_demo, tmp_path_factory):
    require("kamailio")
    require("pg_ctlcluster")
    folder = shutil.copytree(trained_demo, tmp_path_factory.mktemp("cluster") / "demo")
    port = free_port(9)
    operator = f"sip:100@127.0.0.1:{port + 8}"
    configure(
        folder,
        **FIXED,
        **PATIENT,
        sip={"domain": "127.0.0.1:9"},
        operator=[{"to": operator, "mode": "bridge"}],
    )
    defines = {"OPERATOR": f'"{operator}"', "ANSWER_MS": "4000"}
    with local.running(
        load_setup(folder), 3, port, port + 4, {"max_calls": CALLS_PER_NODE}, defines
    ) as running:
        yield Cluster(running, port, port + 8)


@pytest.fixture(autouse=True)
def logs_of_a_failure(cluster):
    yield
    for program in (cluster.dispatcher, *cluster.nodes):
        print(program.folder.name, program.log[-3000:], sep="\n")


@asynchronous
async def test_full_nodes_are_passed_over_and_then_the_operator_is_rung(cluster):
    async with softphone() as phone, softphone(answers=True, listen=cluster.operator) as operator:
        await asyncio.gather(*(greeted(phone, cluster.nodes[0].address) for _ in range(CALLS_PER_NODE)))
        # At once, so that the dispatcher learns from a refusal before it has asked.
        calls = [await greeted(phone, cluster.address) for _ in range(2 * CALLS_PER_NODE)]
        assert {await cluster.node_of(call) for call in calls} == set(cluster.nodes[1:])
        await hears(AGENT, (await phone.dial(f"sip:overflow@{cluster.address}")).recording)
        assert operator.answered[0].invite.uri == f"sip:100@{cluster.operator}"

        await until(lambda: not any(map(cluster.offers_calls_to, cluster.nodes)))
        peer = SipSettings.model_validate({"listen": "127.0.0.1:0", "peer": cluster.address})
        assert "503" in (await check_connection(peer))[0].text
    await cluster.is_whole()
    assert "200" in (await check_connection(peer))[0].text


@asynchronous
async def test_a_bridge_goes_out_through_the_dispatcher_and_strangers_stay_out(cluster):
    async with softphone() as phone, softphone(answers=True, listen=cluster.operator) as operator:
        call = await phone.dial(f"sip:bridged@{cluster.address}")
        await call.wait_for_sound(0)
        await call.press("0")
        await hears(AGENT, call.recording)
        assert cluster.address in operator.answered[0].invite.get("Record-Route")
        operator.answered[0].hang_up()
        await until(lambda: call.ended)
    async with softphone(listen="127.0.0.2:0") as stranger:
        with pytest.raises(CallsteerError, match="403"):
            await stranger.dial(f"sip:stranger@{cluster.address}")


@asynchronous(seconds=400)
async def test_a_rolling_restart_under_load_fails_no_call(cluster, speech):
    await cluster.is_whole()
    async with softphone() as phone, traffic(phone, cluster.address, speech) as load:
        await load.flows(1)
        for node in cluster.nodes:
            await health(node, lambda report: report["calls"])
            node.process.terminate()
            await until(lambda node=node: not cluster.offers_calls_to(node))
            assert await exit_status(node) == 0
            await restart(node)
            await cluster.is_whole()
        await logged(cluster.nodes[-1], "action=greet")
    print(f"{len(load.routed)} calls were routed during the rolling restart, and none failed.")


@asynchronous(seconds=300)
async def test_a_killed_node_loses_only_its_own_calls(cluster, speech):
    await cluster.is_whole()
    victim = cluster.nodes[0]
    async with softphone() as phone:
        calls = [await greeted(phone, cluster.address) for _ in range(6)]
        spared = [call for call in calls if await cluster.node_of(call) is not victim]
        assert 0 < len(spared) < len(calls)
        orphans = descendants(victim)
        victim.process.kill()
        # One of these is offered to the dead node, which the dispatcher still believes in.
        first = [places_a_call(phone, cluster.address) for _ in range(3)]
        async with traffic(phone, cluster.address, speech, lines=5) as load:
            await asyncio.gather(*first, *map(routed, spared))
            await until(lambda: not cluster.offers_calls_to(victim))
            await until(lambda: not any(map(command_of, orphans)))
            await restart(victim)
            await logged(victim, "action=greet")
    print(f"{len(load.routed) + len(first)} new calls were routed around the killed node, and none failed.")
