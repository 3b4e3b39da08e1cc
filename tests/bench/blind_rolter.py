"""Plays trials on the real Rolter gateway, all at once, with providers and callers on loopback."""

import asyncio
import contextlib
import gc
import json
import math
import subprocess
import tempfile
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random
from typing import Any

import blind_world as world
from blind_world import Ledger, Provider, Reply, Request, Trial
from harness import free_port

HOST = "127.0.0.1"
# A counted request that is still open this long after a trial's end has failed.
OVERTIME = 35
Handler = Callable[[bytes, bytes, asyncio.StreamReader, asyncio.StreamWriter], Awaitable[None]]


def toml(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {toml(each)}" for key, each in value.items()) + "}"
    return "[" + ", ".join(map(toml, value)) + "]" if isinstance(value, list) else json.dumps(value)


def header(head: bytes, name: bytes) -> bytes:
    return head.lower().partition(b"\r\n" + name + b":")[2].partition(b"\r\n")[0].strip()


async def read_body(head: bytes, reader: asyncio.StreamReader) -> bytes:
    if header(head, b"transfer-encoding") != b"chunked":
        return await reader.readexactly(int(header(head, b"content-length") or 0))
    body = b""
    while size := int(await reader.readuntil(b"\r\n"), 16):
        body += (await reader.readexactly(size + 2))[:-2]
    await reader.readexactly(2)
    return body


def whole_answer(status: int, body: Any, retry_after: int | None = None) -> bytes:
    text = json.dumps(body)
    hint = f"Retry-After: {retry_after}\r\n" if retry_after else ""
    return f"HTTP/1.1 {status} -\r\nContent-Type: application/json\r\n{hint}Content-Length: {len(text)}\r\n\r\n{text}".encode()


def chunk(*events: Any) -> bytes:
    text = "".join(f"data: {event if isinstance(event, str) else json.dumps(event)}\n\n" for event in events)
    return f"{len(text):x}\r\n{text}\r\n".encode()


async def hold(reader: asyncio.StreamReader, seconds: float) -> None:
    """Waits that long, unless the gateway hangs up."""
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(None if seconds == math.inf else seconds):
            await reader.read(1)
        raise ConnectionResetError


class LiveTrial:
    def __init__(self, trial: Trial, stack: contextlib.AsyncExitStack) -> None:
        self.trial = trial
        self.stack = stack
        self.luck = Random(f"{trial.seed} callers")
        self.ledger = Ledger(trial)
        self.origin = math.inf
        self.ports: list[int] = []
        self.idle: dict[int, list[tuple[asyncio.StreamReader, asyncio.StreamWriter]]] = {}
        self.requests: list[Request] = []
        self.lateness: list[float] = []
        self.scrapes: list[list[world.Samples]] = []
        self.log: list[dict[str, Any]] = []

    @property
    def now(self) -> float:
        return asyncio.get_running_loop().time() - self.origin

    async def serve(self, handler: Handler) -> str:
        async def converse(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
            endings = (ConnectionError, asyncio.IncompleteReadError, asyncio.CancelledError)
            with contextlib.closing(writer), contextlib.suppress(*endings):
                while True:
                    head = await reader.readuntil(b"\r\n\r\n")
                    await handler(head, await read_body(head, reader), reader, writer)

        server = await asyncio.start_server(converse, HOST, 0)
        self.stack.callback(server.close)
        return f"http://{HOST}:{server.sockets[0].getsockname()[1]}"

    def provider_handler(self, provider: Provider) -> Handler:
        async def handle(head: bytes, body: bytes, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
            if head.startswith(b"GET"):
                probe = provider.probe(max(self.now, 0))
                await hold(reader, probe.headers_after)
                writer.write(whole_answer(probe.status, {"data": []}))
                return
            request = self.requests[int(json.loads(body)["messages"][0]["content"])]
            reply = provider.reply(request, self.now)
            provider.open += 1
            try:
                await self.answer(request, reply, reader, writer)
            finally:
                provider.open -= 1

        return handle

    @staticmethod
    async def answer(request: Request, reply: Reply, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        usage = {"prompt_tokens": request.prompt_tokens, "completion_tokens": request.completion_tokens}
        usage["total_tokens"] = sum(usage.values())
        await hold(reader, reply.headers_after)
        if reply.status != 200:
            writer.write(whole_answer(reply.status, {"error": {"message": "no"}}, reply.retry_after))
        elif request.streams:
            head = b"HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\nTransfer-Encoding: chunked\r\n\r\n"
            writer.write(head + chunk({"choices": [{"index": 0, "delta": {"content": "Yes"}}]}))
            await hold(reader, reply.body_for)
            writer.write(chunk({"choices": [], "usage": usage}, "[DONE]") + b"0\r\n\r\n")
        else:
            choice = {"index": 0, "message": {"role": "assistant", "content": "Yes"}, "finish_reason": "stop"}
            writer.write(whole_answer(200, {"choices": [choice], "usage": usage}))

    async def store_rows(self, head: bytes, body: bytes, _: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        """Stands in for ClickHouse, which stamps a row as it stores it."""
        if b"request_logs" in head and self.trial.covers(self.now):
            self.log += [json.loads(line) | {"ts": self.now - self.trial.start} for line in body.splitlines()]
        writer.write(b"HTTP/1.1 200 OK\r\nContent-Length: 0\r\n\r\n")

    async def start(self, rolter: str, folder: Path) -> None:
        deployment = self.trial.deployment
        providers = [Provider(spec, self.ledger) for spec in deployment.providers]
        addresses = {each.spec.name: await self.serve(self.provider_handler(each)) for each in providers}
        config = deployment.config(self.trial.policy, addresses)
        if self.trial.is_watched:
            config["logging"]["clickhouse_url"] = await self.serve(self.store_rows)
        file = folder / f"{self.trial.seed}.toml"
        file.write_text("".join(f"{key} = {toml(value)}\n" for key, value in config.items()))
        for _ in range(deployment.gateways):
            port = free_port()
            process = subprocess.Popen(
                [rolter, "gateway", "--config", file, "--host", HOST, "--port", str(port)],
                env={"ROLTER_TELEMETRY_ENABLED": "false", "ROLTER_UPDATE_CHECK": "false"},
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
            )
            self.stack.callback(process.wait)
            self.stack.callback(process.kill)
            self.ports.append(port)
            self.idle[port] = []
            await self.await_gateway(process, port)

    async def await_gateway(self, process: subprocess.Popen[bytes], port: int) -> None:
        for _ in range(600):
            await asyncio.sleep(0.05)
            if process.poll() is not None:
                break
            with contextlib.suppress(ConnectionError):
                await self.scrape(port)
                return
        raise RuntimeError("Rolter's gateway did not start")

    async def exchange(self, port: int, line: str, body: str, patience: float) -> tuple[bytes, bytes]:
        reader, writer = self.idle[port].pop() if self.idle[port] else await asyncio.open_connection(HOST, port)
        fields = f"Host: {HOST}:{port}\r\nContent-Type: application/json\r\nContent-Length: {len(body)}"
        writer.write(f"{line} HTTP/1.1\r\n{fields}\r\n\r\n{body}".encode())
        try:
            async with asyncio.timeout(patience):
                head = await reader.readuntil(b"\r\n\r\n")
            answer = await read_body(head, reader)
        except BaseException:
            writer.close()
            raise
        self.idle[port].append((reader, writer))
        return head, answer

    async def scrape(self, port: int) -> world.Samples:
        _, page = await self.exchange(port, "GET /metrics", "", 10)
        lines = (line.rpartition(" ") for line in page.decode().splitlines() if line.startswith("rolter_"))
        return {series: float(value) for series, _, value in lines}

    async def watch(self) -> None:
        for offset in range(0, world.MINUTE + 1, world.SCRAPE_PERIOD):
            await asyncio.sleep(self.trial.start + offset - self.now)
            self.scrapes.append([await self.scrape(port) for port in self.ports])

    async def ask(self, request: Request, number: int) -> None:
        messages = [{"role": "user", "content": str(number)}]
        body = json.dumps({"model": request.route.model, "stream": request.streams, "messages": messages})
        while True:
            request.tries += 1
            status, hint = None, None
            try:
                port = self.luck.choice(self.ports)
                head, _ = await self.exchange(port, "POST /v1/chat/completions", body, request.route.caller_timeout)
                status, hint = int(head[9:12]), int(header(head, b"retry-after") or 0)
            except TimeoutError:
                self.ledger.met(request.route.model, self.now)
            wait = world.caller_backoff(request, status, hint, self.luck)
            if wait is None:
                self.ledger.ended(request, status == 200, self.now)
                return
            await asyncio.sleep(wait)

    def is_over(self) -> bool:
        if self.trial.is_watched:
            return len(self.scrapes) > world.MINUTE // world.SCRAPE_PERIOD
        return self.now > self.trial.end + (OVERTIME if self.ledger.open else 0)

    async def play(self) -> dict[str, Any]:
        """A broken connection to a gateway is no result, so it fails the whole recording."""
        self.origin = asyncio.get_running_loop().time()
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(self.watch())] if self.trial.is_watched else []
            for request in world.arrivals(self.trial):
                await asyncio.sleep(request.sent - self.now)
                if self.is_over():
                    break
                self.lateness.append(self.now - request.sent)
                request.sent = self.now
                self.ledger.began(request)
                tasks.append(group.create_task(self.ask(request, len(self.requests))))
                self.requests.append(request)
            for task in tasks:
                task.cancel()
        late = sorted(self.lateness)[len(self.lateness) * 99 // 100]
        return self.ledger.summary() | {"scrapes": self.scrapes, "log": self.log, "p99_lateness": late}


async def play_together(trials: Sequence[Trial], rolter: str) -> list[dict[str, Any]]:
    async with contextlib.AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        lives = [LiveTrial(trial, stack) for trial in trials]
        for live in lives:
            await live.start(rolter, folder)
        return await asyncio.gather(*(live.play() for live in lives))


def play_in_process(trials: Sequence[Trial], rolter: str) -> list[dict[str, Any]]:
    gc.disable()  # Its pauses would delay every call.
    return asyncio.run(play_together(trials, rolter))


def play(groups: Sequence[Sequence[Trial]], rolter: str) -> list[list[dict[str, Any]]]:
    """A process for each group, since on a busy machine one loop for them all falls behind."""
    with ProcessPoolExecutor(len(groups)) as pool:
        return list(pool.map(play_in_process, groups, [rolter] * len(groups)))
