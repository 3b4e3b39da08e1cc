"""Checks that includes run one way, and that the lower libraries stay free of Qt and sockets."""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LAYERS = re.findall(r"add_subdirectory\((\w+)\)", (ROOT / "app/CMakeLists.txt").read_text())
WITHOUT_QT = LAYERS[: LAYERS.index("platform")]


def objection(path: Path, include: str) -> str | None:
    top, folder = path.relative_to(ROOT).parts[:2]
    included = include.split("/")[0]
    if re.match(r"boost/(asio|beast)", include) and folder != "http":
        return "only app/http may see Asio and Beast"
    if top != "app":
        return None
    if included == "ui" or (included in LAYERS and LAYERS.index(included) > LAYERS.index(folder)):
        return f"app/{folder} may include only the folders before it in app/CMakeLists.txt"
    if folder in WITHOUT_QT and include.startswith("Q"):
        return f"app/{folder} must not use Qt"
    return None


def main() -> int:
    failures = 0
    for path in sorted(p for top in ("app", "ui") for p in (ROOT / top).rglob("*") if p.suffix in (".h", ".cpp")):
        for include in re.findall(r'^#include [<"](.+)[>"]', path.read_text(encoding="utf-8"), re.MULTILINE):
            if reason := objection(path, include):
                print(f"{path.relative_to(ROOT)}: {include}: {reason}")
                failures += 1
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
