"""Starts, measures and stops the processes of a benchmark. All traffic stays on loopback."""

import contextlib
import http.client
import os
import re
import resource
import socket
import subprocess
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BIN = Path(os.environ.get("SPILLWAY_BIN_DIR", ROOT / "build/release/bin"))

# The measured program has one core to itself. Load and upstream share the others.
_CORES = sorted(os.sched_getaffinity(0))
MEASURED_CORES = {_CORES[0]}
OTHER_CORES = set(_CORES[1:]) or MEASURED_CORES

Command = Sequence[str | int | Path]


def raise_descriptor_limit() -> int:
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))
    return hard


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def spawn(command: Command, cores: set[int], env: Mapping[str, str] | None = None) -> subprocess.Popen[str]:
    return subprocess.Popen(
        [str(word) for word in command],
        env=env,
        text=True,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        preexec_fn=lambda: os.sched_setaffinity(0, cores),
    )


def output_of(command: Command, cores: set[int] = OTHER_CORES) -> str:
    process = spawn(command, cores)
    output, _ = process.communicate()
    if process.returncode != 0:
        raise RuntimeError(f"{command[0]} ended with status {process.returncode}: {output}")
    return output


@dataclass
class Server:
    process: subprocess.Popen[str]
    port: int

    def cpu_seconds(self) -> float:
        """Time on a CPU, in user and kernel mode, over all threads."""
        threads = Path(f"/proc/{self.process.pid}/task").iterdir()
        return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e9

    def resident_bytes(self) -> int:
        return int(Path(f"/proc/{self.process.pid}/statm").read_text().split()[1]) * resource.getpagesize()

    def descriptors(self) -> int:
        return len(os.listdir(f"/proc/{self.process.pid}/fd"))


@contextlib.contextmanager
def serving(command: Command, port: int, cores: set[int], env: Mapping[str, str] | None = None) -> Iterator[Server]:
    process = spawn(command, cores, env)
    try:
        deadline = time.monotonic() + 20
        while True:
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    break
            if process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"{' '.join(map(str, command))} did not start")
            time.sleep(0.02)
        yield Server(process, port)
    finally:
        process.kill()
        process.wait()


def metric(port: int, name: str) -> float:
    """The sum of a gateway's series of that name."""
    with contextlib.closing(http.client.HTTPConnection("127.0.0.1", port, timeout=30)) as connection:
        connection.request("GET", "/metrics")
        page = connection.getresponse().read().decode()
    values = re.findall(rf"^{name}(?:{{.*}})? (\S+)$", page, re.MULTILINE)
    if not values:
        raise RuntimeError(f"the gateway has no series {name}")
    return sum(map(float, values))


def print_table(title: str, header: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    """As Markdown, so that it can go into docs/performance.md."""
    print(f"\n{title}\n")
    for row in (header, ["---"] * len(header), *rows):
        print("| " + " | ".join(row) + " |", flush=True)
