"""Serves a recorded minute to the product: a stand-in for Rolter's control plane, and a real Prometheus."""

import contextlib
import http.client
import json
import math
import shutil
import subprocess
import threading
import time
from collections.abc import Iterator, Sequence
from datetime import datetime, timezone
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from blind_world import MINUTE, OLD, SCRAPE_PERIOD, Deployment, Samples
from harness import OTHER_CORES, free_port, serving

# Each recording gets a stretch of Prometheus's past to itself, further from the next than a query looks back.
SLOT = 900


def rfc3339(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, timezone.utc).isoformat(timespec="milliseconds").replace("+00:00", "Z")


class ControlPlane(ThreadingHTTPServer):
    """Its gateways cannot be reached. The recorded minute of its log ends when the log is first read."""

    def __init__(self, deployment: Deployment, log: list[dict[str, Any]] | None) -> None:
        super().__init__(("127.0.0.1", 0), ControlPlaneHandler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.deployment = deployment
        self.log = None if log is None else sorted(log, key=lambda row: -row["ts"])
        self.log_start: float | None = None

    def answer(self, path: str, query: dict[str, str]) -> tuple[int, Any]:
        deployment = self.deployment
        now, long_ago = rfc3339(time.time()), rfc3339(time.time() // 86400 * 86400 - 3 * 86400)
        node = {"role": "gateway", "build_version": "0.1.0", "config_version": 1, "desired_state": "active"}
        node |= {"first_seen_at": long_ago, "state_changed_at": long_ago, "last_seen_at": now}
        nowhere = {provider.name: f"https://{provider.name}.invalid" for provider in deployment.providers}
        pages: dict[str, Any] = {
            "ping": {"pong": True},
            "runtime-policy": deployment.policy | {"updated_at": long_ago},
            "config": deployment.config(deployment.policy, nowhere),
            "rbac/effective": {"superadmin": True, "role": None, "allowed": [], "custom_roles": []},
            "logging-settings": {"sample_rate": 1.0},
            "cluster/nodes": [
                node | {"id": f"gateway-{index + 1}", "live": True, "converged": True}
                for index in range(deployment.gateways)
            ],
        }
        if deployment.release != OLD:
            pages["version"] = {"current": "0.1.0", "update_available": False, "enabled": False}
        if (name := path.removeprefix("/api/v1/")) in pages:
            return 200, pages[name]
        if name == "analytics/invocations":
            return (503, {"error": {"message": "analytics unavailable"}}) if self.log is None else (200, self.page(query))
        if path.startswith("/gw/"):
            return 502, {"error": {"message": "gateway unreachable"}}
        return 404, {"error": {"message": f"no such endpoint: {path}"}}

    def page(self, query: dict[str, str]) -> dict[str, Any]:
        start = self.log_start = self.log_start or time.time() - MINUTE
        since, until = (
            datetime.fromisoformat(query[name]).timestamp() if name in query else default
            for name, default in (("since", 0), ("until", math.inf))
        )
        rows = [row for row in self.log or [] if since <= start + row["ts"] < until]
        first = int(query.get("offset" if self.deployment.release == OLD else "cursor", 0))
        end = first + min(int(query.get("limit", 50)), 200)
        page: dict[str, Any] = {"data": [row | {"ts": rfc3339(start + row["ts"])} for row in rows[first:end]]}
        if self.deployment.release != OLD:
            page["next_cursor"] = str(end) if end < len(rows) else None
        return page


class ControlPlaneHandler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: ControlPlane

    def do_GET(self) -> None:
        url = urlsplit(self.path)
        status, answer = self.server.answer(url.path, dict(parse_qsl(url.query)))
        body = json.dumps(answer).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_: Any) -> None:
        pass


@contextlib.contextmanager
def control_plane(deployment: Deployment, log: list[dict[str, Any]] | None) -> Iterator[str]:
    with ControlPlane(deployment, log) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,)).start()
        try:
            yield server.url
        finally:
            server.shutdown()


def sample_lines(scrapes: list[list[Samples]], start: int) -> Iterator[str]:
    for index, pages in enumerate(scrapes):
        for gateway, samples in enumerate(pages, 1):
            for series, value in (samples | {"up": 1}).items():
                name, _, labels = series.partition("{")
                target = f'job="rolter",instance="gateway-{gateway}:4000"'
                yield f"{name}{{{target}{',' + labels if labels else '}'} {value} {start + index * SCRAPE_PERIOD}\n"


def is_ready(port: int) -> bool:
    with contextlib.closing(http.client.HTTPConnection("127.0.0.1", port, timeout=30)) as connection:
        connection.request("GET", "/-/ready")
        return connection.getresponse().status == 200


@contextlib.contextmanager
def prometheus(recordings: Sequence[list[list[Samples]]], folder: Path) -> Iterator[tuple[str, list[int]]]:
    """Its address, and the time at which each recording starts. It scrapes nothing."""
    if not shutil.which("prometheus") or not shutil.which("promtool"):
        raise RuntimeError("install prometheus, with its promtool, or choose the source log")
    first = (int(time.time()) // SLOT - len(recordings) - 1) * SLOT
    starts = [first + index * SLOT for index in range(len(recordings))]
    samples, data, config = folder / "samples.txt", folder / "prometheus", folder / "prometheus.yml"
    with samples.open("w") as file:
        for scrapes, start in zip(recordings, starts):
            file.writelines(sample_lines(scrapes, start))
        file.write("# EOF\n")
    config.write_text(f"global: {{scrape_interval: {SCRAPE_PERIOD}s, scrape_timeout: 1s}}\n")
    backfill = ["promtool", "tsdb", "create-blocks-from", "openmetrics", samples, data]
    subprocess.run(backfill, check=True, stdout=subprocess.DEVNULL)
    port = free_port()
    options = [f"--config.file={config}", f"--storage.tsdb.path={data}", f"--web.listen-address=127.0.0.1:{port}"]
    with serving(["prometheus", *options], port, OTHER_CORES):
        while not is_ready(port):
            time.sleep(0.1)
        yield f"http://127.0.0.1:{port}", starts
