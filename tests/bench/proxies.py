"""Spillway and its peers, each set up to pass requests to one upstream over kept-alive connections."""

import os
import shutil
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path

from harness import BIN, MEASURED_CORES, OTHER_CORES, Server, free_port, output_of, serving

Running = AbstractContextManager[Server]

ANSWER = (
    '{"id":"c","object":"chat.completion","model":"m","choices":[{"index":0,"message":{"role":"assistant",'
    '"content":"ok"},"finish_reason":"stop"}],"usage":{"prompt_tokens":1,"completion_tokens":1,"total_tokens":2}}'
)


@dataclass
class Upstream:
    port: int
    folder: Path
    certificate: Path | None = None  # set for HTTPS
    streams: bool = False

    @property
    def url(self) -> str:
        return f"{'https' if self.certificate else 'http'}://127.0.0.1:{self.port}"

    def write(self, name: str, text: str) -> Path:
        path = self.folder / name
        path.write_text(text)
        return path


def _program(name: str) -> str:
    return shutil.which(name, path=f"{os.environ['PATH']}:/usr/sbin") or name


def _nginx(folder: Path, port: int, http: str, cores: set[int]) -> Running:
    temporary = "".join(f"{kind}_temp_path {folder};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    config = folder / f"nginx-{port}.conf"
    config.write_text(
        f"daemon off; master_process off; pid {config}.pid; events {{ worker_connections 16384; }} "
        f"http {{ {temporary} access_log off; keepalive_requests 100000000; client_max_body_size 32m; {http} }}"
    )
    return serving([_program("nginx"), "-e", "stderr", "-c", config], port, cores)


def answering_upstream(upstream: Upstream) -> Running:
    """An nginx that answers every request at once."""
    tls = ""
    if upstream.certificate:
        key = upstream.folder / "key.pem"
        output_of(
            ["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-subj"]
            + ["/CN=upstream", "-addext", "subjectAltName=IP:127.0.0.1,DNS:upstream", "-keyout", key]
            + ["-addext", "basicConstraints=critical,CA:FALSE", "-out", upstream.certificate]
        )
        tls = f"ssl_certificate {upstream.certificate}; ssl_certificate_key {key}; ssl_protocols TLSv1.3;"
    server = (
        f"server {{ listen 127.0.0.1:{upstream.port} backlog=4096 {'ssl' if tls else ''}; {tls} "
        f"default_type application/json; return 200 '{ANSWER}'; }}"
    )
    return _nginx(upstream.folder, upstream.port, server, OTHER_CORES)


def relay(upstream: Upstream) -> Running:
    port = free_port()
    return serving([BIN / "bench_tool", "relay", port, upstream.port], port, MEASURED_CORES)


def nginx(upstream: Upstream) -> Running:
    port = free_port()
    scheme, tls = "http", ""
    if upstream.certificate:
        scheme = "https"
        tls = f"proxy_ssl_verify on; proxy_ssl_trusted_certificate {upstream.certificate}; proxy_ssl_protocols TLSv1.3;"
    http = (
        f"upstream upstream {{ server 127.0.0.1:{upstream.port}; keepalive 256; keepalive_requests 100000000; }} "
        f"server {{ listen 127.0.0.1:{port} backlog=4096; client_body_buffer_size 2m; location / {{ {tls} "
        f"proxy_pass {scheme}://upstream; proxy_http_version 1.1; proxy_set_header Connection ''; "
        "proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for; proxy_buffering off; } }"
    )
    return _nginx(upstream.folder, port, http, MEASURED_CORES)


def haproxy(upstream: Upstream) -> Running:
    port = free_port()
    tls = f"ssl verify required ca-file {upstream.certificate}" if upstream.certificate else ""
    config = upstream.write(
        "haproxy.cfg",
        "global\n nbthread 1\n maxconn 4096\n tune.bufsize 65536\n"
        f"defaults\n mode http\n {'option http-no-delay' if upstream.streams else ''}\n"
        " timeout connect 10s\n timeout client 60s\n timeout server 60s\n"
        f"listen proxy\n bind 127.0.0.1:{port}\n option forwardfor\n http-reuse always\n"
        f" server upstream 127.0.0.1:{upstream.port} {tls}\n",
    )
    return serving([_program("haproxy"), "-db", "-f", config], port, MEASURED_CORES)


def rolter_toml(upstream: Upstream, queue: str = "") -> Path:
    """The model is renamed on its way, as in most real routes."""
    tls = f"tls = {{ ca_bundles = ['{upstream.certificate}'] }}\n" if upstream.certificate else ""
    return upstream.write(
        "rolter.toml",
        f"{tls}queue = {{ {queue} }}\n"
        f"[[providers]]\nname = 'p'\nkind = 'openai_compatible'\napi_base = '{upstream.url}'\n"
        "[[routes]]\nmodel = 'demo'\ntargets = [{ provider = 'p', model = 'm' }]\n",
    )


def spillway(config: Path) -> Running:
    port = free_port()
    return serving([BIN / "spillwayctl", "gateway", "--config", config, "--listen", f":{port}"], port, MEASURED_CORES)


def model_route(upstream: Upstream) -> Running:
    return spillway(rolter_toml(upstream))


def chain(upstream: Upstream) -> Running:
    """POST is among the retried methods, so every body is kept for another try."""
    tls = f", tls: {{ca_file: '{upstream.certificate}'}}" if upstream.certificate else ""
    return spillway(
        upstream.write(
            "chain.yaml",
            "server:\n http:\n  middlewares:\n   again: {retry: {methods: [POST], max_body_size: 2MB}}\n"
            f"   backend: {{service: {{loadbalancer: {{servers: ['{upstream.url}']}}{tls}}}}}\n"
            "  routers:\n   all: {path: /*, middlewares: [again, backend]}\n",
        )
    )


def rolter_from(config: Path) -> Running:
    port = free_port()
    command = [os.environ["ROLTER_BIN"], "gateway", "--config", config]
    quiet = {"ROLTER_TELEMETRY_ENABLED": "false", "ROLTER_UPDATE_CHECK": "false", "RUST_LOG": "error"}
    return serving([*command, "--host", "127.0.0.1", "--port", port], port, MEASURED_CORES, quiet)


def rolter(upstream: Upstream) -> Running:
    """With its queue off, since release 0.1.0 otherwise makes one call at a time."""
    return rolter_from(rolter_toml(upstream, "enabled = false"))


def contenders() -> dict[str, Callable[[Upstream], Running]]:
    peers = {"relay": relay, "nginx": nginx, "HAProxy": haproxy}
    if os.environ.get("ROLTER_BIN"):
        peers["Rolter"] = rolter
    return peers | {"chain": chain, "model route": model_route}
