"""Steady load with random upstream faults, callers that leave, and a new configuration each second.

It fails unless every request is answered once, with its own answer, and the gateway ends idle and no larger.
"""

import asyncio
import collections
import contextlib
import json
import random
import re
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from harness import Server, metric, print_table
from proxies import spillway

CALLERS = 48
Ledger = collections.Counter[str]


def _model_routes(ports: list[int], draw: random.Random) -> str:
    text = (
        f"retry = {{ max_retries = {draw.randrange(3)}, base_backoff_ms = {draw.choice([0, 5, 50])} }}\n"
        f"timeouts = {{ request_secs = 1 }}\nbreaker = {{ enabled = true, open_secs = 1 }}\ncooldown = {{ base_secs = 0 }}\n"
        f"queue = {{ enabled = {draw.choice(['true', 'true', 'false'])}, workers = {draw.randrange(1, 12)}, "
        f"capacity = {draw.randrange(1, 16)}, backpressure = '{draw.choice(['drop', 'block', 'error'])}', "
        f"block_timeout_ms = {draw.randrange(1, 200)} }}\n"
    )
    for index, port in enumerate(ports):
        text += f"[[providers]]\nname = 'p{index}'\nkind = 'openai'\napi_base = 'http://127.0.0.1:{port}'\n"
    return text + "[[routes]]\nmodel = 'demo'\ntargets = [{ provider = 'p0', model = 'm' }, { provider = 'p1' }]\n"


def _chains(ports: list[int], draw: random.Random) -> str:
    order = draw.sample(["again", "limit", "guard", "once"], k=3)
    servers = [f"http://127.0.0.1:{port}" for port in ports]
    middlewares = {
        "again": {"retry": {"attempts": draw.randrange(3), "initial_interval": "10ms"}},
        "limit": {"timeout": {"duration": f"{draw.randrange(300, 900)}ms"}},
        "guard": {"circuit_breaker": {"open_duration": "100ms"}},
        "once": {"idempotency": {"max_size": "256KB", "lock_timeout": "1s"}},
        "backend": {"service": {"loadbalancer": {"servers": servers}, "timeouts": {"dial": f"{draw.randrange(5, 7)}s"}}},
    }
    router = {"path": "/*", "middlewares": [*order, "backend"]}
    return json.dumps({"server": {"http": {"middlewares": middlewares, "routers": {"all": router}}}})


def _length(head: bytes) -> int | None:
    found = re.search(rb"(?i)\r\ncontent-length: (\d+)", head)
    return int(found[1]) if found else None


async def _provider(reader: asyncio.StreamReader, writer: asyncio.StreamWriter, draw: random.Random) -> None:
    """Echoes each request's number, whole or streamed, unless a fault gets in the way."""
    faults = {"none": 60, "stream": 20, "503": 7, "429": 4, "reset": 3, "cut": 3, "close after": 2, "hang": 1}
    with contextlib.suppress(OSError, asyncio.IncompleteReadError), contextlib.closing(writer):
        while True:
            head = await reader.readuntil(b"\r\n\r\n")
            number = b"%d" % json.loads(await reader.readexactly(_length(head) or 0))["number"]
            fault = draw.choices(list(faults), list(faults.values()))[0]
            await asyncio.sleep(1.5 if fault == "hang" else draw.random() * 0.02)
            if fault in ("stream", "cut"):
                writer.write(b"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n%x\r\n%s\r\n" % (len(number), number))
                await asyncio.sleep(0.02)
                writer.write(b"0\r\n\r\n" if fault == "stream" else b"")
            elif fault != "reset":
                status = fault.encode() if fault.isdigit() else b"200"
                writer.write(b"HTTP/1.1 %s X\r\nContent-Length: %d\r\n\r\n%s" % (status, len(number), number))
            if fault in ("reset", "cut", "close after", "hang"):
                return


async def _answer(reader: asyncio.StreamReader, number: int) -> str:
    head = await reader.readuntil(b"\r\n\r\n")
    if not head.startswith(b"HTTP/1.1 "):
        return "wrong"
    try:
        length = _length(head)
        body = await (reader.readuntil(b"\r\n0\r\n\r\n") if length is None else reader.readexactly(length))
    except asyncio.IncompleteReadError:
        return "cut"
    if head[9:12] != b"200":
        return "error"
    # A second answer to an earlier request would show up here.
    return "ok" if body.split(b"\r\n")[1 if length is None else 0] == b"%d" % number else "wrong"


async def _caller(port: int, until: float, draw: random.Random, ledger: Ledger) -> None:
    while time.monotonic() < until:
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        ending = "ok"
        while ending in ("ok", "error") and time.monotonic() < until:
            ledger["sent"] += 1
            number = ledger["sent"]
            body = json.dumps({"number": number, "model": "demo", "input": "x" * draw.choice([10, 1000, 20_000])})
            key = f"Idempotency-Key: {number}\r\n" if draw.random() < 0.7 else ""
            head = f"POST /v1/embeddings HTTP/1.1\r\nHost: localhost\r\n{key}Content-Length: {len(body)}\r\n\r\n"
            writer.write((head + body).encode())
            leaves = draw.random() < 0.1
            try:
                ending = await asyncio.wait_for(_answer(reader, number), draw.random() * 0.03 if leaves else 60)
            except TimeoutError:
                ending = "left" if leaves else "lost"
            except (OSError, asyncio.IncompleteReadError):
                ending = "lost"
            ledger[ending] += 1
            await asyncio.sleep(0.08)
        writer.close()


def _check_gauges(gateway: Server, ledger: Ledger) -> None:
    gauges = ("rolter_inflight_requests", "rolter_provider_inflight", "rolter_provider_queue_depth")
    if busy := [name for name in gauges if metric(gateway.port, name) != 0]:
        raise RuntimeError(f"not back at zero: {busy}")
    counted = metric(gateway.port, "rolter_requests_total")
    ended = metric(gateway.port, "rolter_request_latency_ms_count") + metric(gateway.port, "rolter_client_disconnects_total")
    if not ledger["sent"] == counted == ended:
        raise RuntimeError(f"{ledger['sent']} requests were sent, {counted} arrived and {ended} ended")


async def _soak(file: Path, write: Callable[[list[int], random.Random], str], seconds: int) -> list[str]:
    draw = random.Random(1)
    providers = [await asyncio.start_server(lambda r, w: _provider(r, w, draw), "127.0.0.1", 0) for _ in range(2)]
    ports = [provider.sockets[0].getsockname()[1] for provider in providers]
    file.write_text(write(ports, draw))
    ledger: Ledger = collections.Counter()
    with spillway(file) as gateway:
        await asyncio.sleep(0.2)
        idle_descriptors = gateway.descriptors()
        until = time.monotonic() + seconds
        callers = asyncio.gather(*(_caller(gateway.port, until, draw, ledger) for _ in range(CALLERS)))
        samples = []
        while time.monotonic() < until:
            await asyncio.sleep(1)
            file.write_text(write(ports, draw))
            samples.append((gateway.resident_bytes() / 2**20, gateway.descriptors()))
        await callers
        await asyncio.sleep(5)
        if file.suffix == ".toml":
            _check_gauges(gateway, ledger)
        # Other upstreams leave the old pools without an owner, so every connection must close.
        file.write_text(write([1, 2], draw))
        await asyncio.sleep(1)
        leaked = gateway.descriptors() - idle_descriptors
    early, late = samples[len(samples) // 4][0], samples[-1][0]
    if ledger["lost"] or ledger["wrong"] or leaked or late > early * 1.1:
        raise RuntimeError(f"{dict(ledger)}, {leaked} descriptors leaked, memory from {early:.1f} to {late:.1f} MB")
    counts = [f"{ledger[name]:,}" for name in ("sent", "ok", "error", "cut", "left", "lost", "wrong")]
    return [*counts, f"{early:.1f} → {late:.1f} MB", f"{max(count for _, count in samples)}, {leaked}"]


async def _both(seconds: int) -> list[list[str]]:
    with tempfile.TemporaryDirectory() as folder:
        models, chains = await asyncio.gather(
            _soak(Path(folder, "rolter.toml"), _model_routes, seconds),
            _soak(Path(folder, "chain.yaml"), _chains, seconds),
        )
    return [["model routes", *models], ["chains", *chains]]


def run(seconds: int) -> None:
    header = ["Path", "Sent", "200", "Error", "Cut", "Left", "Lost", "Wrong", "Memory, from the first quarter on"]
    print_table(f"Soak of {seconds} s", [*header, "Descriptors: most, leaked"], asyncio.run(_both(seconds)))
