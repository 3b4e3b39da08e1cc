"""Holds the simulator against queueing formulas and SimPy, and measures its time and memory."""

import importlib.metadata
import json
import math
import os
import statistics
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from harness import BIN, MEASURED_CORES, output_of, print_table, spawn


@dataclass
class Measured:
    run: dict[str, Any]
    cpu_seconds: float
    peak_megabytes: float


def rehearse(folder: Path, scenario: dict[str, Any] | str, policy: dict[str, Any], *more: str) -> Measured:
    """On one core. JSON is YAML, so a scenario can be a dictionary. A policy with a `server` is a chain."""
    (folder / "scenario.yaml").write_text(json.dumps(scenario))
    (folder / "policy.json").write_text(json.dumps(policy))
    source = scenario if isinstance(scenario, str) else folder / "scenario.yaml"
    kind = ["--chain"] if "server" in policy else ["--release", "documented", "--policy"]
    process = spawn([BIN / "spillwayctl", "rehearse", source, "--json", *kind, folder / "policy.json", *more], MEASURED_CORES)
    assert process.stdout is not None
    output = process.stdout.read()
    _, _, usage = os.wait4(process.pid, 0)
    return Measured(json.loads(output)["runs"][0], usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def markovian(load: float, workers: int, capacity: int) -> tuple[float, float]:
    """The share that an M/M/c/K queue sheds, and its mean wait, for calls of a second. Erlang C is its limit."""
    weights = [1.0]
    for held in range(1, workers + capacity + 1):
        weights.append(weights[-1] * load / min(held, workers))
    total = math.fsum(weights)
    shed = weights[-1] / total
    waiting = math.fsum(max(held - workers, 0) * weight for held, weight in enumerate(weights)) / total
    return shed, waiting / (load * (1 - shed))


def check_formulas(folder: Path) -> None:
    rows = []
    for load, workers, capacity in [(2, 3, 100_000), (6.4, 8, 100_000), (56, 64, 100_000), (8, 8, 16), (12, 8, 4)]:
        scenario = {
            "duration": f"{10_000_000 / load:.0f}s",
            "traffic": {"model": "m", "rate": load, "caller": {"retries": 0}},
            "routes": {"m": "a"},
            "providers": {"a": {"headers_after": {"mean": "1s"}}},
        }
        run = rehearse(folder, scenario, {"queue_workers": workers, "queue_capacity": capacity}).run
        shed, wait = markovian(load, workers, capacity)
        figures = [("mean wait, s", wait, run["queue_wait_ms"]["mean"] / 1000)]
        if shed > 1e-9:
            figures.append(("share shed", shed, 1 - run["success"]))
        queue = f"M/M/{workers}/{workers + capacity}" if shed > 1e-9 else f"M/M/{workers} (Erlang C)"
        rows += [[queue, f"{load}", name, f"{a:.4f}", f"{b:.4f}", f"{b / a - 1:+.2%}"] for name, a, b in figures]
    print_table("Ten million requests each", ["Queue", "Load", "Figure", "Formula", "Simulated", "Gap"], rows)


def simulated(folder: Path, scenario: dict[str, Any], policy: dict[str, Any], seed: int = 1) -> dict[str, Any]:
    measured = rehearse(folder, {**scenario, "duration": "100000s"}, policy, "--seed", str(seed))
    return {**measured.run, "cpu_seconds": measured.cpu_seconds}


def in_simpy(*arguments: str | int) -> dict[str, Any]:
    result: dict[str, Any] = json.loads(output_of([sys.executable, *arguments], MEASURED_CORES))
    return result


def race(title: str, runners: dict[str, Callable[[], dict[str, Any]]], rounds: int) -> None:
    """The ratios are to the first runner."""
    rows = []
    speeds: list[float] = []
    by_round = [[play() for play in runners.values()] for _ in range(rounds)]
    for name, runs in zip(runners, zip(*by_round)):
        speeds.append(statistics.median(run["requests"] / run["cpu_seconds"] for run in runs))
        run = runs[0]
        rows.append(
            [
                name,
                f"{speeds[-1]:,.0f}",
                f"{speeds[-1] / speeds[0]:.1f}",
                f"{run['success']:.2%}",
                f"{run['upstream_calls'] / run['requests']:.3f}",
                f"{run['latency_ms']['mean']:.0f} ms",
                f"{run['latency_ms']['p99']:.0f} ms",
            ]
        )
    header = ["", "Requests a CPU second", "Ratio", "Success", "Calls a request", "Mean latency", "p99"]
    print_table(f"{title}, median of {rounds}", header, rows)


def race_simpy(folder: Path, rounds: int) -> None:
    import simpy_model as model  # Only the races need SimPy.

    runners = {
        f"SimPy {importlib.metadata.version('simpy')}": lambda: in_simpy(model.__file__, 5_000),
        "Spillway": lambda: simulated(folder, model.SCENARIO, model.POLICY),
    }
    race("The same model", runners, rounds)


def race_chain(rounds: int, seed: int) -> None:
    import simpy_chain as model

    with tempfile.TemporaryDirectory() as folder:
        runners = {
            f"SimPy {importlib.metadata.version('simpy')}": lambda: in_simpy(model.__file__, 5_000, seed),
            "SimPy, with the timeout as arithmetic": lambda: in_simpy(model.__file__, 5_000, seed, "folded"),
            "Spillway": lambda: simulated(Path(folder), model.SCENARIO, model.CHAIN, seed),
        }
        race("The same chain of a breaker, a retry, a timeout and a service", runners, rounds)


def measure_large_runs(folder: Path) -> None:
    route = {"routes": {"m": ["a", "a"]}, "providers": {"a": {"headers_after": {"median": "400ms", "p99": "4s"}}}}
    large = {"100 million requests": {"duration": "100000s", "traffic": {"model": "m", "rate": 1000}, **route}}
    lines = {
        "trace.csv": lambda n: f"2026-01-01 {n // 360_000:02}:{n // 6000 % 60:02}:{n / 100 % 60:010.7f},{n % 4000},{n % 300}\n",
        "trace.jsonl": lambda n: f'{{"timestamp":{10 * n},"input_length":{n % 4000},"output_length":{n % 300}}}\n',
    }
    for name, line in lines.items():
        with open(folder / name, "w") as trace:
            trace.write("TIMESTAMP,ContextTokens,GeneratedTokens\n" if name.endswith(".csv") else "")
            trace.writelines(map(line, range(5_000_000)))
        large[f"Load and replay 5 million rows of {name}"] = {"traffic": {"model": "m", "trace": name}, **route}
    rows = []
    for title, scenario in large.items():
        measured = rehearse(folder, scenario, {"queue_workers": 1024})
        rows.append([title, f"{measured.run['requests']:,}", f"{measured.cpu_seconds:.1f} s", f"{measured.peak_megabytes:.0f} MB"])
    print_table("Large runs, on one core", ["", "Requests", "CPU time", "Peak memory"], rows)


def run(rounds: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        check_formulas(Path(folder))
        race_simpy(Path(folder), rounds)
        measure_large_runs(Path(folder))
    print(output_of([BIN / "lab_bench"], os.sched_getaffinity(0)))
