"""A full disk: a save is refused with its cause, earlier ones stay, and work goes on once there is room."""

import contextlib
import os
import resource
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from harness import BIN, print_table
from savers import KINDS, Refused, Sandbox, Saver, check_stored, start_saver

# The mount is private to the check, and goes with it.
_UNSHARE = ["unshare", "--user", "--map-root-user", "--mount"]
_MOUNT = ["mount", "-t", "tmpfs", "-o", "size=4m", "tmpfs"]


class Disk:
    """A small tmpfs or, where none may be mounted, a file-size limit of zero."""

    def __init__(self, folder: Path, is_tmpfs: bool) -> None:
        self.folder = folder
        self.is_tmpfs = is_tmpfs

    @contextlib.contextmanager
    def full(self, *running: Saver) -> Iterator[None]:
        ballast = self.folder / "ballast"
        if self.is_tmpfs:
            with contextlib.suppress(OSError):
                ballast.write_bytes(bytes(4 << 20))
        else:
            self._limit(running, 0)
        try:
            yield
        finally:
            ballast.unlink(missing_ok=True)
            self._limit(running, resource.RLIM_INFINITY)

    @staticmethod
    def _limit(running: tuple[Saver, ...], size: int) -> None:
        for process_id in (os.getpid(), *(saver.process.pid for saver in running)):
            resource.prlimit(process_id, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    def check_message(self, message: str, place: Path | str) -> str:
        """It must name the place and, on a disk that is really full, that cause."""
        names_cause = "disk is full" in message or "No space left" in message or not self.is_tmpfs
        if str(place) not in message or not names_cause:
            raise RuntimeError(f"this does not say what is wrong, and where: {message!r}")
        return message.replace(str(self.folder), "…")


def _refusal(action: Callable[[], object]) -> str | None:
    try:
        action()
    except Refused as refused:
        return str(refused)
    return None


def _check_saves(disk: Disk, kind: str) -> list[list[str]]:
    directory = disk.folder / kind
    directory.mkdir()
    last = 1
    with start_saver(kind, directory) as saver:
        saver.save(last)
        with disk.full(saver):
            # A file may have room left in the blocks that it already has.
            while not (while_running := _refusal(lambda: saver.save(last + 1))):
                if (last := last + 1) > 1000:
                    raise RuntimeError(f"{kind}: a full disk refuses nothing")
            check_stored(kind, saver.stored(), last)
        saver.save(last := last + 1)
        assert saver.process.stdin
        saver.process.stdin.close()
        if kind == "sandbox":
            saver.process.terminate()
        saver.process.wait()
    with disk.full(), start_saver(kind, directory) as saver:
        at_start = _refusal(lambda: saver.save(last + 1))
    with start_saver(kind, directory) as saver:
        check_stored(kind, saver.stored(), last)
        saver.save(last + 1)
        check_stored(kind, saver.stored(), last + 1)
    return [
        [KINDS[kind], "while it runs", disk.check_message(while_running, directory)],
        [KINDS[kind], "before it starts", disk.check_message(at_start or "", directory)],
    ]


def _check_commands(disk: Disk) -> list[list[str]]:
    """The server is healthy, and only this machine's disk is full."""
    with tempfile.TemporaryDirectory() as name, Sandbox(Path(name)) as server:
        server.save(1)
        change = Path(name, "change.json")
        change.write_text('{"queue_capacity": 2, "retry_max_ms": 10002}')
        target = ["--url", server.endpoints()["control_url"], "--data-dir", disk.folder / "commands"]
        env = os.environ | {"ROLTER_ADMIN_TOKEN": server.endpoints()["tokens"]["operator"]}

        def complaint(status: int, *words: str | Path, into: Path = Path(os.devnull)) -> str:
            with into.open("w") as out:
                done = subprocess.run(
                    [BIN / "spillwayctl", *words], env=env, stdout=out, stderr=subprocess.PIPE, restore_signals=False
                )
            if done.returncode != status:
                raise RuntimeError(f"{words[:2]} ended with status {done.returncode}: {done.stderr.decode()}")
            return done.stderr.decode().partition("\n")[0]

        report = disk.folder / "report.html"
        report.write_text("old")
        complaint(0, "policy", "get", *target)
        with disk.full():
            applied = complaint(0, "policy", "apply", change, "--yes", *target)
            printed = complaint(2, "policy", "get", *target[:2], "--data-dir", name, into=disk.folder / "backup.json")
            reported = complaint(2, "rehearse", "steady-day", "--release", "documented", "--report", report, "--force")
        check_stored("sandbox", server.stored(), 2)
        if report.read_text() != "old":
            raise RuntimeError("a report that could not be written damaged the old one")
    return [
        ["`policy apply`, which still saves", "before it starts", disk.check_message(applied, disk.folder)],
        ["`policy get > FILE`", "before it starts", printed],
        ["`rehearse --report`", "before it starts", disk.check_message(reported, report)],
    ]


def _check(disk: Disk) -> None:
    rows = [row for kind in KINDS for row in _check_saves(disk, kind)] + _check_commands(disk)
    how = "a 4 MB tmpfs" if disk.is_tmpfs else "a file-size limit, since mounting is not allowed here"
    print_table(f"A full disk ({how}), with nothing lost", ["What", "Full", "Message"], rows)


def run() -> None:
    with tempfile.TemporaryDirectory() as name:
        if subprocess.run([*_UNSHARE, *_MOUNT, name], stderr=subprocess.DEVNULL).returncode == 0:
            subprocess.run([*_UNSHARE, sys.executable, __file__, name], check=True)
        else:
            _check(Disk(Path(name), is_tmpfs=False))


if __name__ == "__main__":
    subprocess.run([*_MOUNT, sys.argv[1]], check=True)
    _check(Disk(Path(sys.argv[1]), is_tmpfs=True))
