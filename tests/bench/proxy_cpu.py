"""CPU time a proxied request or event, for Spillway and its peers in turn, round after round."""

import contextlib
import json
import random
import statistics
import sys
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from harness import BIN, OTHER_CORES, Server, free_port, output_of, print_table, serving, spawn
from proxies import Upstream, answering_upstream, contenders

STREAMS = 2000


@dataclass
class Sample:
    cpu_us: float
    p99_ms: float


@dataclass
class Load:
    count: int
    failed: int
    p99_ms: float


def chat_body(size: int, words_a_line: int = 50) -> str:
    """A conversation of about `size` bytes, with the model last, as the SDKs send it.

    Each line ends in an escaped line break and every other one quotes a word, so short lines resemble source code.
    """
    draw = random.Random(size)
    words = "the a of gateway retries request timeout provider queue naïve because while latency and to is".split()

    def turn(length: int) -> str:
        text = ""
        while len(text) < length:
            line = draw.choices(words, k=draw.randint(1, 2 * words_a_line - 1))
            text += " ".join(line) + draw.choice(["\n", ' "this"\n'])
        return text[:length]

    turns = max(1, size // 2000)
    messages = [{"role": ("user", "assistant")[index % 2], "content": turn(size // turns - 60)} for index in range(turns)]
    return json.dumps({"messages": messages, "model": "demo"}, ensure_ascii=False, separators=(",", ":"))


def wrk_script(folder: Path, body: str, keep_alive: bool = True) -> Path:
    script = folder / "load.lua"
    script.write_text(
        f'wrk.method = "POST"\nwrk.body = [==[{body}]==]\nwrk.headers["Content-Type"] = "application/json"\n'
        + ("" if keep_alive else 'wrk.headers["Connection"] = "close"\n')
        + "function done(total, latency)\n local e = total.errors\n"
        " print(total.requests, e.status + e.connect + e.write + e.timeout, latency:percentile(99))\nend\n"
    )
    return script


def run_wrk(port: int, script: Path, seconds: int, connections: int = 64) -> Load:
    url = f"http://127.0.0.1:{port}/v1/chat/completions"
    output = output_of(["wrk", "-t1", f"-c{connections}", f"-d{seconds}s", "--timeout", "10s", "-s", script, url])
    count, failed, p99_us = map(float, output.splitlines()[-1].split())
    return Load(int(count), int(failed), p99_us / 1000)


def _requests(proxy: Server, script: Path, seconds: int, warm_up: bool = False) -> Sample:
    if warm_up:
        # Or the handshakes that fill the pool would set the p99.
        run_wrk(proxy.port, script, 1)
    before = proxy.cpu_seconds()
    load = run_wrk(proxy.port, script, seconds)
    if load.failed or not load.count:
        raise RuntimeError(f"{proxy.process.args}: {load}")
    return Sample((proxy.cpu_seconds() - before) / load.count * 1e6, load.p99_ms)


def _events(proxy: Server, seconds: int) -> Sample:
    sink = spawn([BIN / "bench_tool", "sink", proxy.port, STREAMS, seconds], OTHER_CORES)
    assert sink.stdout
    sink.stdout.readline()
    before = proxy.cpu_seconds()
    count, p99_ns = map(int, sink.stdout.readline().split())
    spent = proxy.cpu_seconds() - before
    sink.wait()
    return Sample(spent / count * 1e6, p99_ns / 1e6)


def _compare(upstream: Upstream, sample: Callable[[Server], Sample], rounds: int, only: Sequence[str]) -> dict[str, Sample]:
    # A relay cannot speak TLS.
    starters = {
        name: start
        for name, start in contenders().items()
        if (not only or name in only) and not (upstream.certificate and name == "relay")
    }
    samples: dict[str, list[Sample]] = {name: [] for name in starters}
    for _ in range(rounds):
        for name, start in starters.items():
            with start(upstream) as proxy:
                samples[name].append(sample(proxy))
    for name, taken in samples.items():
        print(f"{name}, µs and p99 ms:", *(f"{s.cpu_us:.1f}/{s.p99_ms:.1f}" for s in taken), file=sys.stderr)
    return {
        name: Sample(statistics.median(s.cpu_us for s in taken), statistics.median(s.p99_ms for s in taken))
        for name, taken in samples.items()
    }


def _measure(work: str, rounds: int, seconds: int, only: Sequence[str]) -> dict[str, Sample]:
    with contextlib.ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        upstream = Upstream(free_port(), folder, folder / "certificate.pem" if work == "https" else None, work == "streams")
        if upstream.streams:
            stack.enter_context(serving([BIN / "bench_tool", "source", upstream.port], upstream.port, OTHER_CORES))
            return _compare(upstream, lambda proxy: _events(proxy, seconds), rounds, only)
        stack.enter_context(answering_upstream(upstream))
        size = {"32k": 32_768, "32k-code": 32_768, "1m": 1_000_000}.get(work, 1000)
        script = wrk_script(folder, chat_body(size, 6 if work == "32k-code" else 50), keep_alive=work != "connect")
        return _compare(upstream, lambda proxy: _requests(proxy, script, seconds, work == "https"), rounds, only)


WORKS = {
    "1k": "1 KB body",
    "32k": "32 KB body",
    "32k-code": "32 KB with dense escapes",
    "1m": "1 MB body",
    "connect": "1 KB, a new connection each",
    "https": "1 KB, HTTPS upstream",
    "streams": f"An event of {STREAMS:,} streams",
}


def _ratios(result: dict[str, Sample], ours: str) -> list[str]:
    cpu = {name: sample.cpu_us for name, sample in result.items()}
    best = min(cpu["nginx"], cpu["HAProxy"])
    floor = cpu.get("relay", best)
    return [
        f"{cpu[ours] / cpu['nginx']:.2f}",
        f"{cpu[ours] / cpu['HAProxy']:.2f}",
        f"{(cpu[ours] - floor) / (best - floor):.2f}" if best > floor else "–",
        f"{cpu['Rolter'] / cpu[ours]:.1f}×" if "Rolter" in cpu else "–",
    ]


def run(works: Sequence[str], rounds: int, seconds: int, only: Sequence[str]) -> None:
    results = {WORKS[work]: _measure(work, rounds, seconds, only) for work in works}
    names = [name for name in contenders() if not only or name in only]
    for title, cell in (
        ("CPU a request, µs", lambda sample: f"{sample.cpu_us:.1f}"),
        ("p99 latency, ms", lambda sample: f"{sample.p99_ms:.2f}"),
    ):
        rows = [[work] + [cell(result[n]) if n in result else "–" for n in names] for work, result in results.items()]
        print_table(f"{title} (median of {rounds} rounds of {seconds} s)", ["Work", *names], rows)
    if not only:
        print_table(
            "Spillway's CPU beside its peers",
            ["Work", "Path", "÷ nginx", "÷ HAProxy", "Above the relay, ÷ the better peer's", "Rate ÷ Rolter's"],
            [[work, ours, *_ratios(result, ours)] for work, result in results.items() for ours in ("chain", "model route")],
        )
