"""The window under Xvfb: start-up and memory beside an empty Qt window, idle CPU, and the UI thread's longest pause."""

import contextlib
import ctypes
import os
import re
import select
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from harness import BIN, Command, Server, print_table

TARGETS = ["empty_window", "ready_probe", "test_gateway_bench", "lab_pause_bench", "preview_bench", "monitor_bench"]

MOST_START_RATIO = 5
MOST_MEMORY_RATIO = 3
MOST_IDLE_PERCENT = 1
MOST_PAUSE_MS = 50
MOST_DRAW_MS = 2000
PAUSE_LINE = r"(.+?): (.*), longest pause (\S+) ms, most CPU time in one (\S+) ms"
IDLE_SECONDS = 20
SETTLE_SECONDS = 2


@contextlib.contextmanager
def display() -> Iterator[dict[str, str]]:
    """An environment with an X server of its own, and without the user's desktop."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            assert server.stdout
            yield os.environ | {
                "DISPLAY": f":{int(server.stdout.readline())}",
                "QT_QPA_PLATFORM": "xcb",
                "DBUS_SESSION_BUS_ADDRESS": "disabled:",
                "LC_ALL": "C.UTF-8",
            }
        finally:
            server.terminate()


@contextlib.contextmanager
def _opened(command: Command, widget: str, env: dict[str, str]) -> Iterator[tuple[Server, float]]:
    """The program, and the milliseconds from its start until the widget could be used."""
    env = env | {"LD_PRELOAD": str(BIN / "libready_probe.so"), "READY_WIDGET": widget}
    began = time.monotonic()
    with subprocess.Popen(
        list(map(str, command)), env=env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as process:
        try:
            assert process.stdout
            ready = select.select([process.stdout], [], [], 60)[0] and process.stdout.readline()
            if not ready:
                raise RuntimeError(f"{command[0]} never showed {widget}")
            yield Server(process, 0), int(ready) / 1000 - began * 1000
        finally:
            process.kill()


def _start(command: Command, widget: str, env: dict[str, str]) -> tuple[float, float]:
    """Milliseconds until it can be used, and resident MB once it has settled."""
    with _opened(command, widget, env) as (program, milliseconds):
        time.sleep(SETTLE_SECONDS)
        return milliseconds, program.resident_bytes() / 2**20


def _idle_percent(command: Command, env: dict[str, str]) -> float:
    with _opened(command, "Workers", env) as (program, _):
        time.sleep(SETTLE_SECONDS)
        before = _process_cpu_seconds(program)
        time.sleep(IDLE_SECONDS)
        return (_process_cpu_seconds(program) - before) / IDLE_SECONDS * 100


def _process_cpu_seconds(program: Server) -> float:
    """Unlike a sum over threads, this keeps the time of those that have ended."""
    clock = ctypes.c_int()
    if ctypes.CDLL(None).clock_getcpuclockid(program.process.pid, ctypes.byref(clock)) != 0:
        raise RuntimeError("the window has ended")
    return time.clock_gettime(clock.value)


def _judge(title: str, header: list[str], rows: list[tuple[list[str], bool]]) -> None:
    print_table(title, [*header, "Met"], [[*cells, "yes" if met else "**no**"] for cells, met in rows])
    if missed := [cells[0] for cells, met in rows if not met]:
        raise RuntimeError(f"missed: {'; '.join(missed)}")


def run_start(rounds: int) -> None:
    with display() as env, tempfile.TemporaryDirectory() as name:
        samples = []
        for number in range(rounds):
            spillway = [BIN / "spillway", "--data-dir", Path(name, str(number))]
            programs = [([BIN / "empty_window"], "Empty"), (spillway, "Workers"), (spillway, "Workers")]
            samples.append([_start(command, widget, env) for command, widget in programs])
        idle = _idle_percent(spillway, env)
    (empty_ms, empty_mb), (first_ms, _), (ms, mb) = (map(statistics.median, zip(*each)) for each in zip(*samples))

    def beside(what: str, value: float, empty: float, unit: str, most: int) -> tuple[list[str], bool]:
        ratio = value / empty
        return [what, f"{value:.0f} {unit}", f"{empty:.0f} {unit}", f"{ratio:.1f}×", f"{most}×"], ratio <= most

    _judge(
        "The window, with its sandbox",
        ["Figure", "Spillway", "Empty window", "Ratio", "Target"],
        [
            beside("Until editable", ms, empty_ms, "ms", MOST_START_RATIO),
            beside("Until editable, the very first time", first_ms, empty_ms, "ms", MOST_START_RATIO),
            beside("Resident memory", mb, empty_mb, "MB", MOST_MEMORY_RATIO),
            (["Idle, of one core", f"{idle:.2f}%", "", "", f"{MOST_IDLE_PERCENT}%"], idle < MOST_IDLE_PERCENT),
        ],
    )


def _figures(program: str, pattern: str, env: dict[str, str] | None = None) -> list[tuple[str, ...]]:
    """The pattern's groups in each line that a benchmark program prints."""
    # A child of this script would count the script's memory as its own peak. One of time(1) does not.
    command = ["time", "--output", os.devnull, BIN / program]
    done = subprocess.run(command, env=env, stdout=subprocess.PIPE, text=True, check=True)
    found = [re.match(pattern, line) for line in done.stdout.splitlines()]
    if not found or not all(found):
        raise RuntimeError(f"{program} printed {done.stdout!r}")
    return [match.groups() for match in found if match]


def run_pauses() -> None:
    with display() as env:
        rows = [
            ([prefix + name, work, f"{pause} ms", f"{cpu} ms"], float(pause) <= MOST_PAUSE_MS)
            for program, prefix in (("test_gateway_bench", "The gateway under wrk, "), ("lab_pause_bench", ""))
            for name, work, pause, cpu in _figures(program, PAUSE_LINE, env)
        ]
    title = f"The UI thread's longest pause; the target is {MOST_PAUSE_MS} ms"
    _judge(title, ["During", "Work", "Pause", "Most CPU time in one"], rows)


def run_preview() -> None:
    with display() as env:
        rows = _figures("preview_bench", r"(.+?) +(\d+) requests +median +(\S+ ms) +slowest +(\S+ ms)", env)
    print_table("From a key press to the preview", ["Field and scenario", "Requests", "Median", "Slowest"], rows)


def run_monitor() -> None:
    with display() as env:
        ((name, took, pause, _),) = _figures("monitor_bench", PAUSE_LINE, env)
    rows = [
        (["From the source's answer", took, f"{MOST_DRAW_MS} ms"], float(took.removesuffix(" ms")) <= MOST_DRAW_MS),
        (["Longest pause", f"{pause} ms", f"{MOST_PAUSE_MS} ms"], float(pause) <= MOST_PAUSE_MS),
    ]
    _judge(name, ["Figure", "Value", "Target"], rows)
