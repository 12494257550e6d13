import shutil
import subprocess
import sys

from tests.peers.process import require
from tests.serving import configure

# What the manual has users do, on a machine that has nothing but loopback.
SCRIPT = """
set -e
ip link set lo up
"$0" -m ivr serve > serve.log 2>&1 &
trap 'kill $!; wait; cat serve.log' EXIT
until grep -q "ready: dial" serve.log; do kill -0 $!; sleep 0.1; done
"$0" -m ivr call --say "I would like to open a joint account."
"""


def test_a_machine_with_no_network_and_no_cache_trains_and_routes_from_a_folder(demo, tmp_path, monkeypatch):
    require("ip")
    require("unshare", subprocess.run(["unshare", "-rn", "true"]).returncode == 0)
    subprocess.run([sys.executable, "-m", "ivr", "fetch", "models"], cwd=demo, check=True)
    monkeypatch.setenv("CALLSTEER_CACHE", str(tmp_path / "empty"))
    # A few examples are spoken and one prompt is new, so that every model is needed.
    (demo / "prompts" / "prompts.yaml").write_text("greeting: Good day. How may I help you?")
    configure(
        demo, engine={"models": "models", "spoken_examples": 3}, recognition={"workers": 1, "deadline": 30}
    )
    result = subprocess.run(
        ["unshare", "-rn", "bash", "-c", SCRIPT, sys.executable],
        cwd=demo,
        capture_output=True,
        text=True,
        timeout=400,
    )
    assert result.returncode == 0, result.stdout + result.stderr
    assert "Good day." in result.stdout
    assert "service=joint_account" in result.stdout
    assert not (tmp_path / "empty" / "models").exists()
    shutil.rmtree(demo / "models")  # over 600 MB, which pytest would keep
