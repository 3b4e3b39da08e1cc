"""Plays traffic through Rolter's own program around the headroom that `capacity` gives, to see where it breaks."""

import json
import os
import random
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from harness import BIN, print_table

OBJECTIVE = 0.98
SHARES_OF_HEADROOM = (0.9, 1.0, 1.1)


def cases(seed: int) -> dict[str, tuple[str, dict[str, int | bool]]]:
    """Each is a provider and a policy, with a different first limit."""
    dice = random.Random(seed)
    return {
        "One call at a time": (f"headers_after: {dice.randint(30, 50)}ms", {"queue_capacity": dice.randint(8, 24)}),
        "The provider's concurrency": (
            f"headers_after: {{median: {dice.randint(150, 300)}ms, p99: 600ms}}, max_concurrency: {dice.randint(16, 30)}",
            {"queue_enabled": False},
        ),
        "The provider's rate limit": (
            f"headers_after: 100ms, requests_per_minute: {dice.randint(2400, 4200)}, limit_window: 1s",
            {"queue_enabled": False},
        ),
    }


def json_of(*arguments: str | float | Path) -> dict[str, Any]:
    """A missed objective is a result too, and so is a live run that fell behind, which says so."""
    done = subprocess.run([BIN / "spillwayctl", *map(str, arguments), "--json"], capture_output=True, text=True, check=False)
    if not done.stdout:
        raise RuntimeError(done.stderr)
    return json.loads(done.stdout)


def breaking_share(losses: list[float]) -> str:
    """Between the two runs on either side of the objective."""
    points = list(zip(SHARES_OF_HEADROOM, losses, strict=True))
    for (low, below), (high, above) in zip(points, points[1:], strict=False):
        if below <= 1 - OBJECTIVE < above:
            return f"{low + (high - low) * (1 - OBJECTIVE - below) / (above - below) - 1:+.1%}"
    return "more than 10% off"


def measure(folder: Path, title: str, provider: str, policy: dict[str, int | bool], seed: int) -> list[str]:
    folder.mkdir()
    scenario, policy_file = folder / "scenario.yaml", folder / "policy.json"
    scenario.write_text(
        "release: 0.1.0\nduration: 3m\ntraffic: {model: m, rate: 10, caller: {retries: 0}}\nroutes: {m: a}\n"
        f"providers: {{a: {{{provider}}}}}\nobjective: {{success: {OBJECTIVE}}}\n"
    )
    policy_file.write_text(json.dumps(policy))
    shared = [scenario, "--policy", policy_file]
    headroom = json_of("capacity", *shared)["headroom"]
    live = ["rehearse", *shared, "--seed", 1000 + seed, "--live", "--rolter", os.environ["ROLTER_BIN"], "--scale"]
    with ThreadPoolExecutor(len(SHARES_OF_HEADROOM)) as pool:
        runs = list(pool.map(lambda share: json_of(*live, round(share * headroom, 3))["runs"][0], SHARES_OF_HEADROOM))
    behind = "" if all(run["kept_up"] for run in runs) else ", but the machine fell behind"
    verdict = breaking_share([1 - run["success"] for run in runs]) + behind
    return [title, f"{10 * headroom:.1f}/s", *(f"{run['success']:.2%}" for run in runs), verdict]


def run(seed: int) -> None:
    """The runs mostly wait, so they all go at once: three minutes."""
    if "ROLTER_BIN" not in os.environ:
        print("\nHeadroom against Rolter needs ROLTER_BIN.")
        return
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor() as pool:
        rows = [
            pool.submit(measure, Path(folder, str(index)), title, *case, seed)
            for index, (title, case) in enumerate(cases(seed).items())
        ]
        header = ["First limit", "Headroom", *(f"Success at {share}×" for share in SHARES_OF_HEADROOM), "Rolter breaks at"]
        print_table(f"Rolter around the headroom, for {OBJECTIVE:.0%} success", header, [row.result() for row in rows])
