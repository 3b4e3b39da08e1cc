#!/usr/bin/python3
"""Shows the twin one minute of generated deployments, and scores its forecasts against their sustained results.

It drives only spillwayctl, from SPILLWAY_BIN_DIR. Cases on the real Rolter are recorded if ROLTER_BIN names its program.
"""

import argparse
import contextlib
import json
import os
import re
import subprocess
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from statistics import mean
from typing import Any

from blind_cases import Case, cases, large_case
from blind_servers import control_plane, prometheus, rfc3339
from blind_truth import FORECASTS, Archive, Truth
from blind_world import MINUTE, NEW
from harness import BIN, print_table, raise_descriptor_limit

# "told" is the metrics, with how often each route's callers retry. It shows what that one fact is worth, and has no target.
SOURCES = ["metrics", "log", "told"]
# The largest mean gap, in points of success and percent of p95.
ALLOWED_GAP = {"metrics": (2, 10), "log": (1, 5)}
ALLOWED_FIT_SECONDS = {10: 2, 100: 20}
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache"), "spillway/twin-blind")


@dataclass
class Answer:
    status: int
    json: dict[str, Any]
    seconds: float


def spillwayctl(folder: Path, *arguments: str | float | Path) -> Answer:
    """Status 1 is an answer too: a twin that does not match, or an objective that is missed."""
    environment = {"HOME": str(folder), "LC_ALL": "C.UTF-8", "ROLTER_ADMIN_TOKEN": "benchmark"}
    command = [BIN.absolute() / "spillwayctl", *map(str, arguments), "--json"]
    began = time.monotonic()
    try:
        done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True, timeout=900)
    except subprocess.TimeoutExpired as error:
        raise RuntimeError(f"{arguments[0]} did not end") from error
    if done.returncode not in (0, 1) or not done.stdout:
        raise RuntimeError(f"{arguments[0]} ended with status {done.returncode}: {' '.join(done.stderr.split())[:200]}")
    return Answer(done.returncode, json.loads(done.stdout), time.monotonic() - began)


def warns_of_unseen_load(value: Any) -> bool:
    """As a member that is set, or as a word in a list of warnings."""
    if isinstance(value, dict):
        return bool(value.get("beyond_seen")) or any(map(warns_of_unseen_load, value.values()))
    return any(map(warns_of_unseen_load, value)) if isinstance(value, list) else value == "beyond_seen"


@dataclass
class Forecast:
    name: str
    truth: dict[str, Any]
    answer: Answer
    objective: float
    meets_hidden_limit: bool

    @property
    def run(self) -> dict[str, Any]:
        return self.answer.json["runs"][0]

    @property
    def points(self) -> float:
        return 100 * ((self.run["success"] or 0) - self.truth["success"])

    @property
    def percent(self) -> float | None:
        """None where too few succeed to have a p95. A forecast that then has none is off by all of it."""
        if self.truth["success"] < 0.05:
            return None
        return 100 * ((self.run["latency_ms"]["p95"] or 0) / 1000 / self.truth["p95"] - 1)

    @property
    def is_false_pass(self) -> bool:
        is_plain_pass = self.answer.status == 0 and not warns_of_unseen_load(self.run)
        return is_plain_pass and self.truth["success"] <= self.objective - 0.05

    def cell(self) -> str:
        marks = " FALSE PASS" * self.is_false_pass + " hidden" * self.meets_hidden_limit
        marks += " warned" * warns_of_unseen_load(self.run)
        latency = "" if self.percent is None else f", {self.truth['p95']:.1f} s {self.percent:+.0f}%"
        return f"{self.truth['success']:.1%} {self.points:+.1f}{latency}{marks}"


@dataclass
class Score:
    case: Case
    fit: Answer | None = None
    forecasts: list[Forecast] = field(default_factory=list)
    error: str = ""

    @property
    def matches(self) -> bool | None:
        return self.fit.json.get("check", {}).get("matches") if self.fit else None

    @property
    def callers_retry(self) -> bool:
        return any(route.caller_retries for route in self.case.deployment.routes)

    def row(self) -> list[str]:
        case = self.case
        cells = [forecast.cell() for forecast in self.forecasts] + [self.error] * len(FORECASTS)
        fit = [{True: "yes", False: "NO", None: ""}[self.matches], f"{self.fit.seconds:.2f} s" if self.fit else ""]
        return [case.name, case.kind, "real 0.1.0" if case.is_real else case.deployment.release, *fit, *cells[:3]]


def meets_hidden_limit(truth: Truth, forecast: str) -> bool:
    """Whether 1% of its requests meet a provider's limit, or a caller's patience, that none met in the minute."""
    unseen = [count for name, count in truth[forecast]["limits_met"].items() if name not in truth["watched"]["limits_met"]]
    return forecast != "same" and sum(unseen) >= 0.01 * truth[forecast]["requests"]


def objective_in(twin: Path) -> float:
    found = re.search(r"^objective:(?:.|\n )*?success: *([\d.]+)", twin.read_text(), re.MULTILINE)
    return float(found[1]) if found else 0.99


def score(case: Case, truth: Truth, source: Sequence[str], folder: Path) -> Score:
    result = Score(case)
    folder.mkdir(parents=True)
    try:
        with control_plane(case.deployment, truth["watched"]["log"] if "log" in source else None) as url:
            result.fit = spillwayctl(folder, "scenario", "--url", url, *source, "--out", "twin.yaml")
        for name in (name for name in FORECASTS if name in truth):
            policy = case.changed_policy if name == "policy" else case.deployment.policy
            (folder / f"{name}.json").write_text(json.dumps(policy))
            scale = ["--scale", case.scale] if name == "load" else []
            answer = spillwayctl(folder, "rehearse", "twin.yaml", "--policy", f"{name}.json", *scale)
            objective = objective_in(folder / "twin.yaml")
            result.forecasts.append(Forecast(name, truth[name], answer, objective, meets_hidden_limit(truth, name)))
    except RuntimeError as error:
        result.error = str(error)
    return result


def mean_gaps(forecasts: Sequence[Forecast]) -> tuple[float, float]:
    points = [abs(each.points) for each in forecasts]
    percents = [abs(each.percent) for each in forecasts if each.percent is not None]
    return mean(points or [float("nan")]), mean(percents or [float("nan")])


def report(source: str, scores: list[Score], large: dict[int, Score]) -> list[str]:
    """Prints the tables, and returns what fell short."""
    header = ["Case", "Kind", "Release", "Matches", "Fit", "Same policy", "Changed policy", "Changed load"]
    source_name = "metrics, told how callers retry" if source == "told" else source
    title = f"From the {source_name}: true success and the forecast's gap in points, true p95 and the gap in percent"
    print_table(title, header, [each.row() for each in scores])

    everything = [forecast for each in scores for forecast in each.forecasts]
    hidden = [each for each in everything if each.meets_hidden_limit]
    counted = [each for each in everything if not each.meets_hidden_limit]
    groups = {
        "All": counted,
        **{title: [each for each in counted if each.name == name] for title, name in zip(header[-3:], FORECASTS)},
        "Real Rolter": [one for each in scores if each.case.is_real for one in each.forecasts if not one.meets_hidden_limit],
        "Documented release": [one for each in scores if each.case.deployment.release == NEW for one in each.forecasts if one in counted],
        "No caller retries": [one for each in scores if not each.callers_retry for one in each.forecasts if one in counted],
        "Apart: a hidden limit": hidden,
    }
    rows = [
        [name, str(len(group)), *(f"{gap:.2f}" for gap in mean_gaps(group)), str(sum(each.is_false_pass for each in group))]
        for name, group in groups.items()
        if group
    ]
    print_table(f"Mean gaps from the {source_name}", ["Forecasts", "Count", "Points", "Percent of p95", "False passes"], rows)

    unwarned = sum(not warns_of_unseen_load(each.run) for each in hidden)
    slowest = max((each.fit.seconds for each in scores if each.fit), default=float("nan"))
    print(f"\nTwins that match: {sum(each.matches is True for each in scores)} of {len(scores)}. Slowest fit: {slowest:.2f} s.")
    print(f"Hidden limits without the warning: {unwarned} of {len(hidden)}.")
    print(f"Other forecasts with the warning: {sum(warns_of_unseen_load(each.run) for each in counted)} of {len(counted)}.")
    if source not in ALLOWED_GAP:
        return []
    points, percent = mean_gaps(counted)
    checks = {
        "a case gave no forecast": not any(each.error for each in scores),
        f"success is off by {points:.2f} points": points <= ALLOWED_GAP[source][0],
        f"p95 is off by {percent:.1f}%": percent <= ALLOWED_GAP[source][1],
        "a forecast is a false pass": not any(each.is_false_pass for each in everything),
        "a hidden limit has no warning": not unwarned,
    }
    for routes, each in large.items():
        print(f"A fit of {routes} routes: {f'{each.fit.seconds:.2f} s' if each.fit else each.error}.")
        checks[f"no fit of {routes} routes in time"] = bool(each.fit) and each.fit.seconds <= ALLOWED_FIT_SECONDS[routes]
    return [f"from the {source}, {shortfall}" for shortfall, holds in checks.items() if not holds]


def report_truths(real: list[Case], truths: dict[str, Truth], archive: Archive) -> None:
    """A real run is short, so this gap is mostly chance, which no forecast of it can be expected to beat."""
    pairs = [(truths[case.name][name], archive.modelled(case)[name]) for case in real for name in FORECASTS]
    points = mean(100 * abs(model["success"] - seen["success"]) for seen, model in pairs)
    percent = mean(100 * abs(model["p95"] / seen["p95"] - 1) for seen, model in pairs if seen["success"] >= 0.05)
    late = max(trial["p99_lateness"] for case in real for trial in truths[case.name].values())
    print(f"\nGiven the true deployments, the benchmark's own model is {points:.2f} points and {percent:.1f}% of p95 from")
    print(f"the {len(pairs)} runs on Rolter. Their callers sent 99% of the requests within {late * 1000:.0f} ms of the plan.")


def report_chance(chosen: list[Case], truths: dict[str, Truth], archive: Archive) -> None:
    """No twin can be expected to lie closer to the truth than the minute that it is shown does."""
    pairs = [(truths[case.name]["same"], archive.minute(case)) for case in chosen]
    points = mean(100 * abs(minute["success"] - truth["success"]) for truth, minute in pairs)
    percent = mean(100 * abs((minute["p95"] or 0) / truth["p95"] - 1) for truth, minute in pairs if truth["success"] >= 0.05)
    print(f"\nWhat the callers themselves get in one minute is {points:.2f} points and {percent:.1f}% of p95 from the long run.")


def run(
    seed_set: int, sources: Sequence[str] = SOURCES, only: Sequence[str] = (), cache: Path = CACHE, keep: Path | None = None
) -> None:
    archive = Archive(cache, seed_set)
    wanted = [case for case in cases(seed_set) if not only or case.name in only]
    large = {routes: large_case(seed_set, routes) for routes in ALLOWED_FIT_SECONDS if not only}
    truths = archive.real([case for case in wanted if case.is_real], os.environ.get("ROLTER_BIN"))
    truths |= {case.name: archive.modelled(case) for case in [*wanted, *large.values()] if not case.is_real}
    chosen = [case for case in wanted if case.name in truths]
    shortfalls = ["cases on Rolter are missing; they need ROLTER_BIN and a machine that keeps up"] if len(chosen) < len(wanted) else []
    if real := [case for case in chosen if case.is_real]:
        report_truths(real, truths, archive)
    if sources:
        report_chance(chosen, truths, archive)

    for source in sources:
        with contextlib.ExitStack() as stack:
            scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            options = {name: ["--source", "log", "--last", f"{MINUTE}s"] for name in truths}
            if source != "log":
                recordings = [truth["watched"]["scrapes"] for truth in truths.values()]
                url, starts = stack.enter_context(prometheus(recordings, scratch))
                for name, start in zip(truths, starts):
                    options[name] = ["--prometheus", url, "--from", rfc3339(start), "--to", rfc3339(start + MINUTE)]
            for case in chosen if source == "told" else []:
                options[case.name] += [f"--caller-retries={route.model}={route.caller_retries}" for route in case.deployment.routes]
            scores = {
                case.name: score(case, truths[case.name], options[case.name], (keep or scratch) / source / case.name)
                for case in [*chosen, *large.values()]
            }
        timed = {routes: scores[case.name] for routes, case in large.items()}
        shortfalls += report(source, [scores[case.name] for case in chosen], timed)
    if shortfalls:
        raise RuntimeError("; ".join(shortfalls))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed-set", type=int, default=1, help="1 is for development; judge on one that nobody has seen")
    parser.add_argument("--source", choices=SOURCES, help="all by default")
    parser.add_argument("--case", action="append", default=[], metavar="NUMBER", help="only these; repeat it")
    parser.add_argument("--cache", type=Path, default=CACHE, help=f"where truths are kept; {CACHE} by default")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="a new folder for each case's twin and policies")
    parser.add_argument("--record-only", action="store_true", help="fill the cache, and score nothing")
    options = parser.parse_args()
    if options.keep and options.keep.exists():
        parser.error(f"{options.keep} exists")
    sources = [] if options.record_only else [options.source] if options.source else SOURCES
    raise_descriptor_limit()
    try:
        run(options.seed_set, sources, options.case, options.cache, options.keep and options.keep.absolute())
    except RuntimeError as error:
        raise SystemExit(f"\nFell short: {error}.") from error


if __name__ == "__main__":
    main()
