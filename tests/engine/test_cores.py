import math

import pytest

from engine import cores


def version_1(group, quota):
    return {f"cpu/{group}/cpu.cfs_quota_us": f"{quota}\n", f"cpu/{group}/cpu.cfs_period_us": "100000\n"}


@pytest.mark.parametrize(
    ("membership", "files", "quota"),
    [
        ("0::/", {"cpu.max": "150000 100000\n"}, 1.5),
        ("0::/", {"cpu.max": "max 100000\n"}, math.inf),
        ("0::/a.slice/b:c.service", {"a.slice/b:c.service/cpu.max": "25000 50000\n"}, 0.5),
        ("0::/a/b", {"a/b/cpu.max": "400000 100000\n", "a/cpu.max": "200000 100000\n"}, 2),
        ("0::/a", {"other/cpu.max": "100000 100000\n"}, math.inf),
        ("3:cpuset:/x\n2:cpu,cpuacct:/a\n0::/", version_1("a", 250000) | version_1("x", 1000), 2.5),
        ("2:cpu,cpuacct:/docker/1f", version_1(".", 300000), 3),
        ("1:cpu:/", version_1(".", -1), math.inf),
        (None, {}, math.inf),
    ],
)
def test_the_tightest_quota_is_found(tmp_path, membership, files, quota):
    files = {f"sys/fs/cgroup/{name}": text for name, text in files.items()}
    for name, text in (files | ({"proc/self/cgroup": membership + "\n"} if membership else {})).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    assert cores.cpu_quota(tmp_path) == quota


@pytest.mark.parametrize(("quota", "count"), [(0.5, 1), (1.5, 2), (2, 2), (100, 64), (math.inf, 64)])
def test_a_container_on_a_large_host_runs_as_many_as_its_quota_feeds(monkeypatch, quota, count):
    monkeypatch.setattr("os.sched_getaffinity", lambda _: range(64))
    monkeypatch.setattr(cores, "cpu_quota", lambda: quota)
    assert cores.available_cores() == count
