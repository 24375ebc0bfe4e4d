#!/usr/bin/env python3
"""`gamereel build` from a checkout. Sets up .venv first if the dependencies are missing."""

import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
VENV_PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
NEEDED = (
    "brotli",
    "cairosvg",
    "chardet",
    "htmlmin",
    "jinja2",
    "png",
    "resvg_py",
    "svgelements",
    "tinycss2",
    "yaml",
)
OLDEST_PYTHON = (3, 11)
INTERRUPTED = 130


def in_venv() -> bool:
    return Path(sys.prefix).resolve() == VENV.resolve()


def venv_works() -> bool:
    """It does not once the Python that made it is removed or replaced by a newer one."""
    try:
        return not subprocess.run([str(VENV_PYTHON), "-c", ""], capture_output=True).returncode
    except OSError:
        return False


def set_up() -> bool:
    """Keeps stdout clear, since it may be promised to the JSON report."""
    print("Dependencies are missing, so they are being installed into .venv.", file=sys.stderr)
    steps = [[str(VENV_PYTHON), "-m", "pip", "install", "--quiet", "--editable", str(ROOT)]]
    if not in_venv():
        steps.insert(0, [sys.executable, "-m", "venv", str(VENV)])
        for link in VENV_PYTHON.parent.glob("python*"):
            if link.is_symlink() and not link.exists():  # venv would leave it so
                link.unlink()
    for step in steps:
        done = subprocess.run(step, capture_output=True, text=True, errors="replace")
        if done.returncode:
            print(done.stdout + done.stderr, file=sys.stderr)
            print("That failed. It needs the internet, and Python's venv module.", file=sys.stderr)
            return False
    return True


def run_in_venv() -> int:
    try:
        is_ready = not in_venv() and any(VENV.glob("*/gamereel*")) and venv_works()
        if is_ready or set_up():
            return subprocess.call([str(VENV_PYTHON), __file__, *sys.argv[1:]])
    except OSError as error:
        print(f"{VENV} cannot be used: {error.strerror}.", file=sys.stderr)
        print("  hint: Delete that folder, and run this again.", file=sys.stderr)
    except KeyboardInterrupt:
        return INTERRUPTED
    return 2


def main() -> int:
    if sys.version_info < OLDEST_PYTHON:
        print("gamereel needs Python 3.11 or newer.", file=sys.stderr)
        return 2
    if not all(map(find_spec, NEEDED)):
        return run_in_venv()

    sys.path.insert(0, str(ROOT / "generator"))
    from gamereel.cli import main as gamereel

    return gamereel(["build", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
