"""Plays the six examples live, and sets each result beside the simulated one for the same seed."""

import json
import os
import subprocess
import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from harness import BIN, print_table

EXAMPLES = ["steady-day", "traffic-spike", "provider-outage", "slow-provider", "rate-limited-provider", "retry-storm"]
SPEED = 2
# With the queue on, 0.1.0 has one worker where the examples count on eight.
SCALE_FOR_ONE_WORKER = 1 / 8
HEADER = ["Scenario", "Requests", "Success, simulated", "live", "Gap, points", "p95, simulated", "live", "Gap", "Agrees"]


def rehearse(*arguments: str | float | Path) -> dict[str, Any]:
    """The first run's results. A missed objective is a result too."""
    command = [BIN / "spillwayctl", "rehearse", "--json", *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode > 1:
        raise RuntimeError(done.stderr)
    return json.loads(done.stdout)["runs"][0]


def compare(title: str, shared: Sequence[str | float | Path], live_only: Sequence[str | float]) -> list[str]:
    live = rehearse(*shared, "--live", *live_only)
    simulated = rehearse(*shared, "--release", live["release"])
    points = 100 * (live["success"] - simulated["success"])
    p95 = [run["latency_ms"]["p95"] / 1000 for run in (simulated, live)]
    gap = p95[1] / p95[0] - 1
    verdict = "yes" if abs(points) <= 1 and abs(gap) <= 0.05 else "NO"
    return [
        title,
        f"{live['requests']:,}",
        f"{simulated['success']:.2%}",
        f"{live['success']:.2%}",
        f"{points:+.2f}",
        f"{p95[0]:.2f} s",
        f"{p95[1]:.2f} s",
        f"{gap:+.1%}",
        verdict + ("" if live["kept_up"] else ", but the machine fell behind"),
    ]


def run() -> None:
    """The runs mostly wait, so they all go at once: five minutes, or about fifteen with ROLTER_BIN."""
    rolter = os.environ.get("ROLTER_BIN")
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(3 * len(EXAMPLES)) as pool:
        queue_off = Path(folder, "queue-off.json")
        queue_off.write_text('{"queue_enabled": false}')
        tables = {f"The embedded gateway at {SPEED} times real time": ([], ["--speed", SPEED])}
        if rolter:
            tables["Rolter, queue on, an eighth of the traffic"] = (["--scale", SCALE_FOR_ONE_WORKER], ["--rolter", rolter])
            tables["Rolter, queue off, all of the traffic"] = (["--policy", queue_off], ["--rolter", rolter])
        started = {
            title: [pool.submit(compare, example, [example, *shared], live) for example in EXAMPLES]
            for title, (shared, live) in tables.items()
        }
        for title, rows in started.items():
            print_table(title, HEADER, [row.result() for row in rows])
