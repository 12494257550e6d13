"""The alert rules, run by Prometheus's own tool: each fires on its fault alone, and none on a busy day."""

import re
import subprocess
from pathlib import Path

import yaml

from tests.faults.rig import probe, recovered
from tests.ivr.telephony.rig import asynchronous
from tests.peers.process import require
from tests.serving import Server

FOLDER = Path(__file__).parents[2] / "deploy" / "prometheus"
RULES = yaml.safe_load((FOLDER / "alerts.yml").read_text())["groups"][0]["rules"]

# A value, and its growth each minute.
HEALTHY = {
    "up": "1+0",
    "callsteer_ready": "1+0",
    'callsteer_problem{check="registrar"}': "0+0",
    'callsteer_problem{check="database"}': "0+0",
    'callsteer_transfers_total{outcome="referred"}': "0+100",
    'callsteer_transfers_total{outcome="failed"}': "0+1",
    'callsteer_calls_total{result="direct"}': "0+80",
    'callsteer_calls_total{result="operator"}': "0+20",
    "callsteer_calls_refused_total": "7+0",
    "callsteer_calls_in_progress": "60+0",
    "callsteer_calls_limit": "100+0",
    'callsteer_reply_seconds_bucket{le="3.0"}': "0+99",
    'callsteer_reply_seconds_bucket{le="5.0"}': "0+100",
    'callsteer_reply_seconds_bucket{le="+Inf"}': "0+100",
    "callsteer_recognition_failures_total": "2+0",
    "callsteer_recognizer_restarts_total": "1+0",
    "callsteer_records_lost_total": "0+0",
    "callsteer_max_misroute_rate": "0.02+0",
    'callsteer_misroute_rate{bound="low"}': "0+0",
    'callsteer_model_info{version="a"}': "1+0",
}
FAULTS = [
    ({}, []),
    ({"up": "0+0"}, ["NodeDown"]),
    ({"callsteer_ready": "0+0"}, ["TakesNoCalls", "NodeNotReady"]),
    ({'callsteer_problem{check="registrar"}': "1+0"}, ["CallersAffected"]),
    ({'callsteer_problem{check="database"}': "1+0"}, ["Degraded"]),
    ({'callsteer_transfers_total{outcome="failed"}': "0+10"}, ["TransfersFailing"]),
    ({"callsteer_calls_refused_total": "0+1"}, ["RefusingCalls"]),
    ({"callsteer_calls_in_progress": "90+0"}, ["NearlyFull"]),
    ({'callsteer_reply_seconds_bucket{le="3.0"}': "0+80"}, ["RepliesSlow"]),
    ({"callsteer_recognition_failures_total": "0+1"}, ["RecognitionFailing"]),
    ({"callsteer_recognizer_restarts_total": "0+1"}, ["RecognitionFailing"]),
    ({'callsteer_calls_total{result="operator"}': "0+90"}, ["OperatorSwamped"]),
    ({'callsteer_misroute_rate{bound="low"}': "0.03+0"}, ["Misrouting"]),
    ({"callsteer_records_lost_total": "0+1"}, ["RecordsLost"]),
    ({'callsteer_model_info{version="b"}': "1+0"}, ["ModelsDiffer"]),
]


def promtool(*arguments, **options):
    require("promtool")
    result = subprocess.run(["promtool", *arguments], capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr


def scenario(changes, alerts):
    def of_a_node(series):
        name, _, labels = series.rstrip("}").partition("{")
        return f'{name}{{job="callsteer",instance="one",{labels}}}'

    firing = {
        "expr": 'group by (alertname) (ALERTS{alertstate="firing"})',
        "eval_time": "80m",
        "exp_samples": [{"labels": f'{{alertname="Callsteer{name}"}}', "value": 1} for name in alerts],
    }
    series = [{"series": of_a_node(name), "values": f"{v}x80"} for name, v in (HEALTHY | changes).items()]
    return {"name": str(changes), "interval": "1m", "input_series": series, "promql_expr_test": [firing]}


def test_each_rule_fires_on_its_fault_alone(tmp_path):
    promtool("check", "config", FOLDER / "prometheus.yml")
    assert {f"Callsteer{name}" for _, names in FAULTS for name in names} == {rule["alert"] for rule in RULES}
    tests = {"rule_files": [str(FOLDER / "alerts.yml")], "tests": [scenario(*fault) for fault in FAULTS]}
    (tmp_path / "tests.yml").write_text(yaml.safe_dump(tests))
    promtool("test", "rules", tmp_path / "tests.yml")


@asynchronous
async def test_a_real_node_exports_every_series_that_the_rules_use(demo):
    with Server(demo) as node:
        await recovered(node)
        _, metrics = probe(node, "/metrics")
    promtool("check", "metrics", input=metrics)
    assert set(re.findall(r"callsteer_\w+", str(RULES))) <= set(re.findall(r"(?m)^callsteer_\w+", metrics))
    for series in HEALTHY.keys() - {"up", 'callsteer_model_info{version="a"}'}:
        assert f"\n{series} " in metrics
