"""How much CPU this process may use: its cores, less what a container's or a service's quota withholds."""

import math
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path


def available_cores() -> int:
    """How many threads or processes to run. A part of a core counts, or it would go unused."""
    return math.ceil(cpu_allowance())


def cpu_allowance() -> float:
    """In cores."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, cpu_quota())


def cpu_quota(root: Path = Path("/")) -> float:
    """The tightest quota, in cores, of this process's control groups and those above them."""
    least = math.inf
    with suppress(OSError):  # not Linux
        for group in _groups(root):
            for names in (["cpu.max"], ["cpu.cfs_quota_us", "cpu.cfs_period_us"]):  # version 2, version 1
                with suppress(OSError):
                    quota, period = " ".join((group / name).read_text() for name in names).split()
                    if quota not in ("max", "-1"):
                        least = min(least, int(quota) / int(period))
    return least


def _groups(root: Path) -> Iterator[Path]:
    """Up to the top of the mount, which in a container is its own group, whatever the path says."""
    for line in (root / "proc/self/cgroup").read_text(errors="surrogateescape").splitlines():
        _, controllers, path = line.split(":", 2)
        if not controllers or "cpu" in controllers.split(","):
            mount = root / "sys/fs/cgroup" / ("cpu" if controllers else "")
            own = Path(path.lstrip("/"))
            yield from (mount / group for group in (own, *own.parents))
