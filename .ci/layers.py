"""Checks that includes run one way, and that the lower libraries stay free of Qt and sockets."""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LAYERS = {
    top: re.findall(r"add_subdirectory\((\w+)\)", (ROOT / top / "CMakeLists.txt").read_text()) for top in ("app", "ui")
}
WITHOUT_QT = LAYERS["app"][: LAYERS["app"].index("platform")]


def looks_up(top: str, folder: str, included: str) -> bool:
    order = LAYERS[top]
    return folder in order and included in order[order.index(folder) + 1 :]


def ui_objection(path: Path, include: str) -> str | None:
    own, other = path.relative_to(ROOT).parts[1:-1], Path(include).parts[1:-1]
    if not own or not include.startswith("ui/"):
        return None
    if not other or looks_up("ui", own[0], other[0]):
        return f"ui/{own[0]} may include only the folders before it in ui/CMakeLists.txt"
    if own[0] == other[0] == "screens" and other[1:2] not in ((), own[1:2]):
        return "no screen may include another; they meet in ui/workspace"
    return None


def objection(path: Path, include: str) -> str | None:
    top, folder = path.relative_to(ROOT).parts[:2]
    included = include.split("/")[0]
    if re.match(r"boost/(asio|beast)", include) and folder != "http":
        return "only app/http may see Asio and Beast"
    if include.startswith("../"):
        return "name a header by its path from app/, or from the root for ui/"
    if top == "ui":
        return ui_objection(path, include)
    if included == "ui" or looks_up("app", folder, included):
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
