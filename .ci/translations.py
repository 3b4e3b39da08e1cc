"""Checks that every catalogue matches the code, is complete, and keeps the placeholders of its source texts.

Usage: translations.py BUILD_DIR     a configured build, which knows the languages and how to run lupdate
"""

import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

PLACEHOLDER = re.compile(r"%L?(?:n|[1-9]\d?)|\{\d[^{}]*\}")


class Source(NamedTuple):
    context: str
    text: str
    comment: str
    plural: bool


class Translation(NamedTuple):
    forms: list[str]
    finished: bool


def read(catalogue: Path) -> dict[Source, Translation]:
    messages = {}
    for context in ElementTree.parse(catalogue).iter("context"):
        for message in context.iter("message"):
            plural = message.get("numerus") == "yes"
            text, comment = message.findtext("source", ""), message.findtext("comment", "")
            forms = message.findall("translation/numerusform" if plural else "translation")
            finished = message.find("translation[@type]") is None
            source = Source(context.findtext("name", ""), text, comment, plural)
            messages[source] = Translation([form.text or "" for form in forms], finished)
    return messages


def objection(source: Source, kept: Translation | None, updated: Translation | None) -> str | None:
    if updated is None:
        return "no longer in the code"
    if kept is None:
        return "not in the catalogue"
    if not kept.finished:
        return "unfinished"
    # lupdate gives each message as many forms as its language has.
    if len(kept.forms) != len(updated.forms):
        return f"{len(kept.forms)} plural forms instead of {len(updated.forms)}"
    for form in kept.forms:
        if not form.strip():
            return "empty"
        if differing := set(PLACEHOLDER.findall(form)) ^ set(PLACEHOLDER.findall(source.text)):
            return f"differs in {', '.join(sorted(differing))}"
    return None


def problems(update: list[str]) -> Iterator[str]:
    """Runs this lupdate command on a copy of its catalogue, which is its last word."""
    catalogue = Path(update[-1])
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(shutil.copy(catalogue, folder))
        run = subprocess.run([*update[:-1], copy], check=False, capture_output=True, text=True)
        # A warning can mean a string that lupdate gave the wrong context, which would never be translated.
        if run.returncode != 0 or run.stderr:
            yield f"{catalogue.name}: lupdate: {run.stderr.strip()}"
        kept, updated = read(catalogue), read(copy)
    for source in sorted(kept.keys() | updated.keys()):
        if reason := objection(source, kept.get(source), updated.get(source)):
            yield f"{catalogue.name}: {source.context}: {source.text!r}: {reason}"


def main() -> int:
    listing = (Path(sys.argv[1]) / "translations/updates.txt").read_text(encoding="utf-8")
    updates = [[word for word in line.split(";") if word] for line in listing.splitlines()]
    with ThreadPoolExecutor() as pool:
        found = [problem for batch in pool.map(lambda update: list(problems(update)), updates) for problem in batch]
    print(*found, f"translations: {len(found)} problems in {len(updates)} catalogues; see docs/languages.md", sep="\n")
    return 1 if found or not updates else 0


if __name__ == "__main__":
    sys.exit(main())
