"""What a full queue costs: memory for each waiting request, delay for other providers, and CPU for shedding."""

import contextlib
import os
import socket
import statistics
import tempfile
import time
from pathlib import Path

from harness import BIN, MEASURED_CORES, Server, free_port, metric, output_of, print_table
from proxies import Upstream, answering_upstream, rolter_from, spillway
from proxy_cpu import chat_body, run_wrk, wrk_script

WAITING = 15_000


def _config(upstream: Upstream, silent: socket.socket, capacity: int) -> Path:
    """The model "demo" is answered at once, and "hang" never."""
    text = f"timeouts = {{ request_secs = 0 }}\nqueue = {{ capacity = {capacity} }}\n"
    for model, port in (("demo", upstream.port), ("hang", silent.getsockname()[1])):
        text += (
            f"[[providers]]\nname = '{model}'\nkind = 'openai_compatible'\napi_base = 'http://127.0.0.1:{port}'\n"
            f"[[routes]]\nmodel = '{model}'\ntargets = [{{ provider = '{model}' }}]\n"
        )
    return upstream.write("waiting.toml", text)


def _fill(gateway: Server, stack: contextlib.ExitStack, body: bytes) -> float:
    """Leaves WAITING requests open, and returns what each costs beyond its body, in bytes."""
    head = b"POST /v1/chat/completions HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
    before = gateway.resident_bytes()
    for _ in range(WAITING):
        client = stack.enter_context(socket.create_connection(("127.0.0.1", gateway.port)))
        client.sendall(b"%sContent-Length: %d\r\n\r\n%s" % (head, len(body), body))
    deadline = time.monotonic() + 60
    while metric(gateway.port, "rolter_inflight_requests") < WAITING:
        if time.monotonic() > deadline:
            raise RuntimeError("not all requests are waiting")
        time.sleep(0.1)
    return (gateway.resident_bytes() - before) / WAITING - len(body)


def _load(gateway: Server, script: Path, rounds: int, seconds: int, shed: bool = False) -> tuple[float, float]:
    """The median CPU a request in µs, and p99 in ms."""
    costs, p99s = [], []
    for _ in range(rounds):
        before = gateway.cpu_seconds()
        load = run_wrk(gateway.port, script, seconds)
        if load.failed != (load.count if shed else 0):
            raise RuntimeError(f"unexpected answers: {load}")
        costs.append((gateway.cpu_seconds() - before) / load.count * 1e6)
        p99s.append(load.p99_ms)
    return statistics.median(costs), statistics.median(p99s)


def run(rounds: int, seconds: int) -> None:
    hanging = chat_body(1000).replace('"demo"', '"hang"')
    with tempfile.TemporaryDirectory() as name, socket.create_server(("127.0.0.1", 0)) as silent:
        upstream = Upstream(free_port(), Path(name))
        with answering_upstream(upstream):
            with contextlib.ExitStack() as clients, spillway(_config(upstream, silent, WAITING - 8)) as gateway:
                healthy = wrk_script(upstream.folder, chat_body(1000))
                served_us, p99_alone = _load(gateway, healthy, rounds, seconds)
                each = _fill(gateway, clients, hanging.encode())
                _, p99_beside = _load(gateway, healthy, rounds, seconds)
                shed_us, _ = _load(gateway, wrk_script(upstream.folder, hanging), rounds, seconds, shed=True)
            rows = [["Memory for each, beyond its body", f"{each / 1024:.1f} KB"]]
            if os.environ.get("ROLTER_BIN"):
                with contextlib.ExitStack() as clients, rolter_from(_config(upstream, silent, WAITING)) as peer:
                    rows.append(["The same in Rolter", f"{_fill(peer, clients, hanging.encode()) / 1024:.1f} KB"])
    rows.append(["A healthy provider's p99, alone and beside them", f"{p99_alone:.2f} ms, {p99_beside:.2f} ms"])
    rows.append(["CPU to serve a request, and to shed one", f"{served_us:.1f} µs, {shed_us:.1f} µs"])
    print_table(f"{WAITING:,} waiting requests", ["Figure", "Value"], rows)

    capacities = (1000, 10_000, 100_000)
    costs = [f"{output_of([BIN / 'bench_tool', 'queue', size], MEASURED_CORES).strip()} ns" for size in capacities]
    print_table("The engine's CPU a request, with 2,048 workers and a full queue", [f"{c:,}" for c in capacities], [costs])
