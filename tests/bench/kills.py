"""kill -9 during saves: whatever was acknowledged is there afterwards, and nothing is half-written."""

import contextlib
import random
import tempfile
import threading
import time
from pathlib import Path

from harness import print_table
from savers import KINDS, Gone, Saver, check_stored, start_saver


def _save_until_killed(saver: Saver, first: int, draws: random.Random) -> int:
    """Saves back to back, with the kill somewhere in the next few saves. Returns the last one acknowledged."""
    saver.save(first)
    began = time.monotonic()
    saver.save(first + 1)
    return saver.save_until_killed(first + 2, draws.uniform(0, 4) * (time.monotonic() - began))


def _kill_while_saving(kind: str, kills: int, draws: random.Random) -> list[str]:
    acknowledged = last = unanswered = 0
    with tempfile.TemporaryDirectory() as name:
        for kill in range(kills + 1):
            with start_saver(kind, Path(name)) as saver:
                if kill > 0:
                    stored = saver.stored()
                    check_stored(kind, stored, acknowledged, acknowledged + 1)
                    last = stored[-1]
                    unanswered += last - acknowledged
                if kill < kills:
                    acknowledged = _save_until_killed(saver, last + 1, draws)
    return [KINDS[kind], str(kills), f"{last - unanswered:,}", str(unanswered)]


def _kill_first_start(kind: str, kills: int, draws: random.Random) -> None:
    """A kill while the folder, the lock or the database is being made must not stop the next start."""
    lasts = 0.0
    for _ in range(kills + 1):
        with tempfile.TemporaryDirectory() as name:
            with start_saver(kind, Path(name)) as saver:
                began = time.monotonic()
                if lasts:
                    threading.Timer(draws.uniform(0, lasts), saver.process.kill).start()
                with contextlib.suppress(Gone):
                    saver.save(1)
                lasts = lasts or time.monotonic() - began
            with start_saver(kind, Path(name)) as saver:
                saver.save(2)
                if (stored := saver.stored()) not in ([2], [1, 2]):
                    raise RuntimeError(f"{kind}: after a kill during the first start, {stored} is stored")


def run(kills: int) -> None:
    draws = random.Random(1)
    early = max(kills // 4, 1)
    rows = []
    for kind in KINDS:
        _kill_first_start(kind, early, draws)
        rows.append([*_kill_while_saving(kind, kills, draws), str(early)])
    print_table(
        "kill -9, with no acknowledged save lost and nothing half-written",
        [
            "What",
            "Kills during saves",
            "Saves acknowledged",
            "Stored whole but not yet answered",
            "Kills at first start",
        ],
        rows,
    )
