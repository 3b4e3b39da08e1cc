"""Runs clang-tidy on every translation unit of a finished build, skipping those that passed unchanged.

Usage: tidy.py BUILD_DIR [TEXT]     with TEXT, only the units whose path contains it
"""

import hashlib
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TIDY = "clang-tidy-19"
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "spillway-tidy"


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def fingerprint(build: Path, unit: dict[str, str], settings: str) -> str:
    """Hashes all that can change the verdict, wherever the clone lies. System headers count by their date."""
    words = unit["command"].split()
    listing = output_of("ninja", "-C", build, "-t", "deps", words[words.index("-o") + 1]).splitlines()[1:]
    inputs = sorted({(build / line.strip()).resolve() for line in listing if line.strip()})
    if not inputs:
        sys.exit(f"{unit['file']} has not been built")
    parts = [settings, unit["command"]]
    parts += [p.read_text(encoding="utf-8") if p.is_relative_to(ROOT) else str(p.stat().st_mtime) for p in inputs]
    return hashlib.sha256("\0".join(sorted(part.replace(str(ROOT), "") for part in parts)).encode()).hexdigest()


def passes(build: Path, unit: dict[str, str], settings: str) -> bool:
    stamp = PASSED / fingerprint(build, unit, settings)
    if stamp.exists():
        return True
    command = [TIDY, "--quiet", "-p", str(build), f"--config-file={ROOT / '.clang-tidy'}", unit["file"]]
    result = subprocess.run([*command, "--extra-arg=-w"], check=False, capture_output=True, text=True)
    if result.returncode != 0:
        print(result.stdout or result.stderr, flush=True)
        return False
    stamp.touch()
    return True


def main() -> int:
    build = Path(sys.argv[1]).resolve()
    wanted = sys.argv[2] if len(sys.argv) > 2 else ""
    generated = ("_autogen/", "/qrc_")
    units = [
        unit
        for unit in json.loads((build / "compile_commands.json").read_text(encoding="utf-8"))
        if wanted in unit["file"] and not any(mark in unit["file"] for mark in generated)
    ]
    settings = output_of(TIDY, "--version") + (ROOT / ".clang-tidy").read_text(encoding="utf-8")
    PASSED.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        verdicts = list(pool.map(lambda unit: passes(build, unit, settings), units))
    print(f"clang-tidy: {sum(verdicts)} of {len(verdicts)} translation units are clean")
    return 0 if verdicts and all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
