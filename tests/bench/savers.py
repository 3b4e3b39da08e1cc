"""The programs that save things, behind one interface: each save carries a number, which can be read back."""

import contextlib
import http.client
import itertools
import json
import subprocess
import threading
import time
import urllib.parse
from pathlib import Path
from typing import Any

from harness import BIN


class Refused(Exception):
    """The program answered with an error, whose text this holds."""


class Gone(Exception):
    """The program ended before it answered."""


class Saver(contextlib.AbstractContextManager[Any]):
    def __init__(self, command: list[str | Path]) -> None:
        pipe = subprocess.PIPE
        # Python ignores SIGXFSZ. A child that does too meets a file-size limit as an error, as it would a full disk.
        self.process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, bufsize=0, restore_signals=False)

    def __exit__(self, *_: object) -> None:
        with self.process:
            self.process.kill()

    def save(self, number: int) -> None:
        """Returns once the save is acknowledged."""
        raise NotImplementedError

    def save_until_killed(self, first: int, seconds: float) -> int:
        """Saves back to back, with kill -9 after that long. Returns the last number that was acknowledged."""
        killer = threading.Timer(seconds, self.process.kill)
        killer.start()
        with contextlib.suppress(Gone):
            for number in itertools.count(first):
                self.save(number)
        killer.join()
        return number - 1

    def stored(self) -> list[int]:
        """The numbers that are stored, oldest first. Anything half-written raises RuntimeError."""
        raise NotImplementedError


class StoreTool(Saver):
    def __init__(self, kind: str, directory: Path) -> None:
        super().__init__([BIN / "store_tool", directory])
        self._kind = kind
        assert self.process.stdout
        self._answers = open(self.process.stdout.fileno(), closefd=False)

    def _ask(self, argument: int | str) -> str:
        assert self.process.stdin
        with contextlib.suppress(BrokenPipeError):
            self.process.stdin.write(f"{self._kind} {argument}\n".encode())
        if not (answer := self._answers.readline()):
            raise Gone
        return answer.strip()

    def save(self, number: int) -> None:
        if (answer := self._ask(number)) != "ok":
            raise Refused(answer)

    def save_until_killed(self, first: int, seconds: float) -> int:
        """A save is quicker than this script, so all are asked for at once, and the program is never idle."""
        assert self.process.stdin
        self.process.stdin.write("".join(f"{self._kind} {first + n}\n" for n in range(2000)).encode())
        time.sleep(seconds)
        self.process.kill()
        answers = self._answers.read().splitlines()
        if refusals := set(answers) - {"ok"}:
            raise Refused(refusals.pop())
        return first + len(answers) - 1

    def stored(self) -> list[int]:
        answer = self._ask("read")
        if "torn" in answer.split():
            raise RuntimeError(f"a {self._kind} is half-written")
        if not all(word.isdigit() for word in answer.split()):
            raise Refused(answer)
        return [int(word) for word in reversed(answer.split())]


class Sandbox(Saver):
    def __init__(self, directory: Path) -> None:
        ports = ["--control-port", "0", "--gateway-port", "0"]
        super().__init__([BIN / "spillwayctl", "sandbox", "--data-dir", directory, *ports])
        self._endpoints: dict[str, Any] = {}
        self._connection: http.client.HTTPConnection | None = None
        self._policy: dict[str, Any] = {}

    def endpoints(self) -> dict[str, Any]:
        """Waits until it is ready."""
        assert self.process.stdout and self.process.stderr
        if not self._endpoints:
            if not (line := self.process.stdout.readline()).endswith(b"\n"):
                raise Gone if self.process.wait() < 0 else Refused(self.process.stderr.read().decode().strip())
            self._endpoints = json.loads(line)
        return self._endpoints

    def _call(self, method: str, path: str, body: object = None) -> Any:
        url = urllib.parse.urlsplit(self.endpoints()["control_url"])
        self._connection = self._connection or http.client.HTTPConnection(url.netloc, timeout=60)
        headers = {
            "Authorization": f"Bearer {self._endpoints['tokens']['operator']}",
            "Content-Type": "application/json",
        }
        try:
            self._connection.request(method, f"/api/v1{path}", json.dumps(body).encode() if body else None, headers)
            response = self._connection.getresponse()
            answer = json.load(response)
        except (ConnectionError, http.client.HTTPException) as error:
            raise Gone from error
        if response.status != 200:
            raise Refused(answer["error"]["message"])
        return answer

    def save(self, number: int) -> None:
        self._policy = self._policy or self._call("GET", "/runtime-policy")
        self._call("PUT", "/runtime-policy", self._policy | {"queue_capacity": number, "retry_max_ms": 10_000 + number})

    def stored(self) -> list[int]:
        rows: list[dict[str, Any]] = []
        page = {"has_next": True, "next_cursor": ""}
        while page["has_next"]:
            page = self._call("GET", "/audit-log?limit=500" + (f"&cursor={page['next_cursor']}" if rows else ""))
            rows += [item["detail"] for item in page["items"]]
        numbers = [row["queue_capacity"] for row in rows]
        policy = self._call("GET", "/runtime-policy")
        whole = all(row["retry_max_ms"] == 10_000 + row["queue_capacity"] for row in [policy, *rows])
        chained = [row["previous"]["queue_capacity"] for row in rows[:-1]] == numbers[1:]
        if not (whole and chained and numbers[:1] == [policy["queue_capacity"]]):
            raise RuntimeError("the sandbox's policy and its audit log disagree")
        return numbers[::-1]


KINDS = {"sandbox": "Sandbox policy and audit row", "draft": "Draft", "scenario": "Scenario", "history": "History row"}


def start_saver(kind: str, directory: Path) -> Saver:
    return Sandbox(directory) if kind == "sandbox" else StoreTool(kind, directory)


def check_stored(kind: str, stored: list[int], *last_allowed: int) -> None:
    """Saves are numbered from 1. A log holds every one up to the last, and a draft or scenario only the last."""
    is_log = kind in ("sandbox", "history")
    if not any(stored == (list(range(1, last + 1)) if is_log else [last]) for last in last_allowed):
        raise RuntimeError(
            f"{kind}: save {last_allowed[0]} was acknowledged, but {len(stored)} are stored: {stored[-5:]}"
        )
