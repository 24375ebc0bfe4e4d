"""The notices that must travel with the code which the studio hands to its visitors."""

import json
from collections.abc import Iterator
from pathlib import Path

from studio.assemble import ROOT

SHIPPED_FROM_NPM = ("pyodide", "brotli-wasm", "@resvg/resvg-wasm")
_NOTICES = ("LICEN", "COPYING", "AUTHORS")
_PYTHON = "Pyodide holds CPython, under the PSF licence: https://docs.python.org/3/license.html"


def licences(tools: Path) -> str:
    sections = [("gamereel", (ROOT / "LICENSE").read_text("utf-8")), ("Python", _PYTHON)]
    sections += [*_from_npm(tools / "node_modules"), *_from_pypi(tools / "site-packages")]
    return "\n\n".join(f"{name}\n{'=' * len(name)}\n\n{text.strip()}\n" for name, text in sections)


def _from_npm(modules: Path) -> Iterator[tuple[str, str]]:
    for name in SHIPPED_FROM_NPM:
        about = json.loads((modules / name / "package.json").read_text("utf-8"))
        source = about["repository"]
        source = source["url"] if isinstance(source, dict) else source
        terms = f"Licence: {about['license']}\nSource: {source}\n\n{_notices(modules / name)}"
        yield f"{name} {about['version']}", terms


def _from_pypi(packages: Path) -> Iterator[tuple[str, str]]:
    for info in sorted(packages.glob("*.dist-info")):
        lines = (info / "METADATA").read_text("utf-8").partition("\n\n")[0].splitlines()
        terms = [line for line in lines if line.startswith(("License", "Author"))]
        yield info.stem.replace("-", " "), "\n".join([*terms, "", _notices(info)])


def _notices(folder: Path) -> str:
    files = (path for path in sorted(folder.rglob("*")) if path.is_file())
    notices = (path for path in files if path.name.upper().startswith(_NOTICES))
    return "\n".join(path.read_text("utf-8", errors="replace") for path in notices)
