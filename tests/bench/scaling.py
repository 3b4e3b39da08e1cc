"""Each spillwayctl command at a usual input and ten times that: time and memory may grow no faster than the input."""

import contextlib
import datetime
import json
import os
import signal
import sqlite3
import subprocess
import tempfile
import threading
import urllib.parse
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

from harness import BIN, print_table
from savers import Sandbox

FACTOR = 10
# A sort, or data that outgrows a cache, costs a little more than in proportion. A quadratic step would give 100.
MOST_GROWTH = FACTOR * 1.3

Words = list[str | int | Path]


@dataclass
class Inputs:
    """Files and servers of one size: 1 is the usual, and FACTOR the large."""

    size: int
    folder: Path
    env: dict[str, str] = field(default_factory=lambda: dict(os.environ))
    url: str = ""

    def write(self, name: str, text: str) -> Path:
        (self.folder / name).write_text(text)
        return self.folder / name

    def data(self) -> Words:
        return ["--data-dir", self.folder / "data"]

    def target(self) -> Words:
        return ["--url", self.url, *self.data()]

    def rolter_toml(self) -> Path:
        routes = "".join(
            f"[[providers]]\nname = 'p{n}'\nkind = 'openai_compatible'\napi_base = 'http://127.0.0.1:8001/{n}'\n"
            f"[[routes]]\nmodel = 'm{n}'\ntargets = [{{ provider = 'p{n}' }}, {{ provider = 'p{n // 2}' }}]\n"
            for n in range(200 * self.size)
        )
        return self.write("rolter.toml", f"[queue]\nworkers = 16\n{routes}")

    def chain(self) -> Path:
        numbers = range(200 * self.size)
        service = {"service": {"loadbalancer": {"servers": [{"url": "http://127.0.0.1:8001"}]}}}
        middlewares = "".join(f"      s{n}: {json.dumps(service)}\n" for n in numbers)
        routers = "".join(f"      r{n}: {{path: /r{n}/*, middlewares: [s{n}]}}\n" for n in numbers)
        return self.write("chain.yaml", f"server:\n  http:\n    middlewares:\n{middlewares}    routers:\n{routers}")

    def scenario(self, seconds: int = 3600, traffic: str = "rate: 40", routes: int = 1) -> Path:
        return self.write(
            "scenario.yaml",
            f"release: documented\nduration: {seconds}s\nobjective: {{success: 0.5, p99: 30s}}\ntraffic:\n"
            + "".join(f"  - {{model: m{n}, {traffic}}}\n" for n in range(routes))
            + "routes:\n"
            + "".join(f"  m{n}: [primary, fallback]\n" for n in range(routes))
            + "providers:\n  fallback: {headers_after: 100ms}\n"
            "  primary: {headers_after: {median: 100ms, p99: 1s}, faults: [{share: 0.05, status: 503}]}\n",
        )

    def roomy(self) -> Words:
        """Enough workers for the large traffic. Without them it is shed and sent three times, which is other work."""
        return ["--policy", self.write("roomy.json", '{"queue_workers": 256}')]

    def traced_scenario(self) -> Path:
        rows = 100_000 * self.size
        self.write("trace.csv", "timestamp\n" + "".join(f"{row / 40}\n" for row in range(rows)))
        return self.scenario(rows // 40, "trace: trace.csv")

    def change(self) -> Path:
        """A whole rolter.toml, whose policy the server does not hold."""
        path = self.rolter_toml()
        path.write_text(f"[retry]\nbase_backoff_ms = {1 + int.from_bytes(os.urandom(1))}\n{path.read_text()}")
        return path


@dataclass
class Case:
    command: str
    usual: str
    words: Callable[[Inputs], Words]
    is_server: bool = False


def _deployment(verb: str, *words: str) -> Callable[[Inputs], Words]:
    return lambda i: ["deployment", verb, *(word.format(url=i.url) for word in words), *i.data()]


_IMPATIENT = "rate: 0.5, caller: {timeout: 100ms, retries: 0}"
_ANY_PORT: Words = ["--listen", "127.0.0.1:0"]
CASES = [
    Case("policy check", "200 routes", lambda i: ["policy", "check", i.rolter_toml()]),
    Case("policy get", "1,000 versions", lambda i: ["policy", "get", *i.target()]),
    Case("policy diff", "200 routes", lambda i: ["policy", "diff", i.rolter_toml(), *i.target()]),
    Case("policy apply", "200 routes", lambda i: ["policy", "apply", i.change(), "-y", *i.target()]),
    Case("policy history", "1,000 versions", lambda i: ["policy", "history", *i.target()]),
    Case("policy history --json", "1,000 versions", lambda i: ["policy", "history", "--json", *i.target()]),
    Case("policy history --csv", "1,000 versions", lambda i: ["policy", "history", "--csv", *i.target()]),
    Case("policy revert", "1,000 versions", lambda i: ["policy", "revert", "initial", "-y", *i.target()]),
    Case("deployment add", "50 saved", _deployment("add", "new", "--url", "{url}")),
    Case("deployment list", "50 saved", _deployment("list")),
    Case("deployment edit", "50 saved", _deployment("edit", "new", "--production")),
    Case("deployment login", "50 saved", _deployment("login", "new")),
    Case("deployment test", "50 saved", _deployment("test", "new", "--secret-stdin")),
    Case("deployment logout", "50 saved", _deployment("logout", "new")),
    Case("deployment remove", "50 saved", _deployment("remove", "new")),
    Case("scenario", "4,000 log rows", lambda i: ["scenario", "--source", "log", *i.target()]),
    Case("rehearse", "an hour at 40 a second", lambda i: ["rehearse", i.scenario(3600 * i.size), "--json"]),
    Case("rehearse", "40 a second", lambda i: ["rehearse", i.scenario(), "--scale", i.size, *i.roomy()]),
    Case("rehearse", "100 routes", lambda i: ["rehearse", i.scenario(3600, "rate: 0.5", 100 * i.size), *i.roomy()]),
    Case(
        "rehearse",
        "100 routes whose callers give up",
        lambda i: ["rehearse", i.scenario(3600, _IMPATIENT, 100 * i.size), *i.roomy()],
    ),
    Case("rehearse", "100,000 trace rows", lambda i: ["rehearse", i.traced_scenario(), "--json"]),
    Case(
        "rehearse --report",
        "5 seeds",
        lambda i: ["rehearse", i.scenario(), "--seeds", 5 * i.size, "--report", i.folder / "report.html"],
    ),
    Case(
        "rehearse --live",
        "10 s at 40 a second",
        lambda i: ["rehearse", i.scenario(10 * i.size), "--live", "--speed", 20],
    ),
    Case("tune", "10 minutes at 40 a second", lambda i: ["tune", i.scenario(600 * i.size), "--json"]),
    Case("tune --drills", "10 routes", lambda i: ["tune", i.scenario(600, "rate: 4", 10 * i.size), "--drills"]),
    Case("drill", "10 routes", lambda i: ["drill", i.scenario(600, "rate: 4", 10 * i.size), *i.roomy()]),
    Case("capacity", "10 routes", lambda i: ["capacity", i.scenario(600, "rate: 4", 10 * i.size), *i.roomy()]),
    Case("gateway, start and stop", "200 routes", lambda i: ["gateway", "--config", i.rolter_toml(), *_ANY_PORT], True),
    Case("gateway, start and stop", "200 chains", lambda i: ["gateway", "--config", i.chain(), *_ANY_PORT], True),
    Case(
        "sandbox, start and stop",
        "1,000 versions",
        lambda i: ["sandbox", "--data-dir", i.folder / "stopped", "--control-port", 0, "--gateway-port", 0],
        True,
    ),
]


@contextlib.contextmanager
def _with_request_log(control_url: str, rows: int) -> Iterator[str]:
    """The sandbox keeps no request log. This stands before it, and serves one in Rolter's form."""
    now = datetime.datetime.now(datetime.UTC)
    opener = build_opener(ProxyHandler({}))

    def row(number: int) -> dict[str, Any]:
        at = now - datetime.timedelta(seconds=600 * number / rows)
        times = {"latency_ms": 300 + number % 700, "ttft_ms": 100 + number % 200, "attempts": 1}
        return {"ts": at.isoformat(), "model": "demo", "provider": "primary", "status": 200} | times

    class Handler(BaseHTTPRequestHandler):
        def answer(self) -> None:
            url = urllib.parse.urlsplit(self.path)
            if url.path.endswith("/analytics/invocations"):
                first = int(dict(urllib.parse.parse_qsl(url.query)).get("cursor", 0))
                end = min(first + 200, rows)
                page = {"data": [row(n) for n in range(first, end)], "next_cursor": str(end) if end < rows else ""}
                status, body = 200, json.dumps(page).encode()
            else:
                sent = self.rfile.read(int(self.headers.get("Content-Length", 0))) or None
                headers = {name: self.headers.get(name, "") for name in ("Authorization", "Content-Type")}
                try:
                    response = opener.open(Request(control_url + self.path, sent, headers, method=self.command))
                except HTTPError as error:
                    response = error
                status, body = response.status, response.read()
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        do_GET = do_POST = do_PUT = answer

        def log_message(self, *_: object) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def _seed_store(inputs: Inputs) -> None:
    """Copies the one row that the program wrote, which is far quicker than starting it for each."""
    _measure(_deployment("add", "first", "--url", "{url}")(inputs), inputs)
    with contextlib.closing(sqlite3.connect(inputs.folder / "data/spillway.sqlite")) as store, store:
        copy = "INSERT INTO deployments SELECT ?1, json_set(settings, '$.name', ?1) FROM deployments LIMIT 1"
        store.executemany(copy, [[f"copy {n}"] for n in range(50 * inputs.size - 1)])


@contextlib.contextmanager
def _inputs(size: int) -> Iterator[Inputs]:
    with tempfile.TemporaryDirectory() as name, Sandbox(Path(name, "running")) as sandbox:
        inputs = Inputs(size, Path(name))
        for number in range(1000 * size):
            sandbox.save(1 + number)
        (inputs.folder / "stopped/sandbox").mkdir(parents=True)
        with contextlib.closing(sqlite3.connect(inputs.folder / "running/sandbox/control.sqlite")) as running:
            running.execute("VACUUM INTO ?", [str(inputs.folder / "stopped/sandbox/control.sqlite")])
        # Without a bus there is no keychain, so the user's own stays untouched.
        inputs.env["DBUS_SESSION_BUS_ADDRESS"] = "disabled:"
        inputs.env["ROLTER_ADMIN_TOKEN"] = sandbox.endpoints()["tokens"]["superadmin"]
        with _with_request_log(sandbox.endpoints()["control_url"], 4000 * size) as inputs.url:
            _seed_store(inputs)
            yield inputs


def _measure(words: Words, inputs: Inputs, is_server: bool = False) -> tuple[float, float]:
    """CPU time in ms, and peak resident memory in MB."""
    # A child of this script would count the script's memory as its own peak. One of time(1) does not.
    peak, errors = inputs.folder / "peak", inputs.folder / "errors"
    command = ["time", "--format=%M", "--output", peak, BIN / "spillwayctl", *map(str, words)]
    with inputs.write("token", inputs.env["ROLTER_ADMIN_TOKEN"]).open() as token, errors.open("w") as log:
        process = subprocess.Popen(
            command, env=inputs.env, stdin=token, stdout=subprocess.PIPE, stderr=log, process_group=0
        )
    with process:
        assert process.stdout
        if is_server and process.stdout.readline():
            os.killpg(process.pid, signal.SIGINT)  # time(1) ignores it
        process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    # 1 is an answer too: a difference, or a missed objective.
    # A sped-up live run that a stall put behind has still done all its work.
    fell_behind = "--live" in words and "behind" in errors.read_text()
    if os.waitstatus_to_exitcode(status) not in (0, 1) and not fell_behind:
        raise RuntimeError(f"spillwayctl {' '.join(map(str, words))}: {errors.read_text()[-2000:]}")
    return (usage.ru_utime + usage.ru_stime) * 1000, int(peak.read_text().split()[-1]) / 1024


def run(rounds: int) -> None:
    with _inputs(1) as usual, _inputs(FACTOR) as large:
        # A whole round at a time, because some cases undo others.
        samples = [
            [[_measure(c.words(i), i, c.is_server) for i in (usual, large)] for c in CASES] for _ in range(rounds)
        ]
        bare = [_measure(["--version"], usual) for _ in range(5)]
    start_ms = min(ms for ms, _ in bare)
    rows, too_steep = [], []
    for case, *measured in zip(CASES, *samples):
        (ms, mb), (large_ms, large_mb) = (map(min, zip(*of_size)) for of_size in zip(*measured))
        growth = large_ms / ms
        # Start-up would hide a steep part, so it comes off wherever enough is left to measure.
        if ms > 2 * start_ms:
            growth = (large_ms - start_ms) / (ms - start_ms)
        cells = [
            f"{ms:,.0f} → {large_ms:,.0f}",
            f"{growth:.1f}×",
            f"{mb:.0f} → {large_mb:.0f}",
            f"{large_mb / mb:.1f}×",
        ]
        rows.append([f"`{case.command}`", case.usual, *cells])
        if max(growth, large_mb / mb) > MOST_GROWTH:
            too_steep.append(f"{case.command} ({case.usual})")
    print_table(
        f"spillwayctl at a usual input and at {FACTOR} times that; starting takes {start_ms:.0f} ms",
        ["Command", "Usual input", "CPU, ms", "Growth", "Peak memory, MB", "Growth"],
        rows,
    )
    if too_steep:
        raise RuntimeError(f"these grow faster than their input: {', '.join(too_steep)}")
