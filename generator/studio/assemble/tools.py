"""Installs the pinned packages once, into a folder that is named after the pins."""

import fcntl
import hashlib
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from studio.assemble import ROOT, STUDIO, AssemblyError

CACHE = ROOT / ".tools" / "studio"
_COMPILER = ("assemble/compile.mjs", "assemble/bytecode.py")
_INPUTS = ("package.json", "package-lock.json", "requirements.txt", *_COMPILER)


def installed_tools() -> Path:
    """The folder with node_modules/, site-packages/ and what compile.mjs makes."""
    pins = hashlib.sha256(b"".join((STUDIO / name).read_bytes() for name in _INPUTS))
    folder = CACHE / pins.hexdigest()[:12]
    CACHE.mkdir(parents=True, exist_ok=True)
    with (CACHE / "lock").open("w") as lock:  # tests run side by side
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / "complete").exists():
            shutil.rmtree(folder, ignore_errors=True)
            _install(folder)
            (folder / "complete").touch()
    return folder


def _install(folder: Path) -> None:
    folder.mkdir()
    for name in _INPUTS:
        shutil.copy(STUDIO / name, folder)
    print("Installing the studio's packages from npm and PyPI ...", file=sys.stderr)
    run(["npm", "ci", "--no-audit", "--no-fund", "--loglevel=error"], folder)
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-compile"]
    run([*pip, "--target", "site-packages", "--requirement", "requirements.txt"], folder)
    print("Compiling them for the browser ...", file=sys.stderr)
    run(["node", "compile.mjs"], folder)


def run(command: Sequence[str], folder: Path, env: dict[str, str] | None = None) -> bytes:
    try:
        done = subprocess.run(command, cwd=folder, env=env, capture_output=True, check=False)
    except FileNotFoundError:
        raise AssemblyError(f"{command[0]} is not installed. scripts/setup installs it.") from None
    if done.returncode:
        said = done.stderr.decode(errors="replace")[-4000:]
        raise AssemblyError(f"This failed: {' '.join(command)}\n{said}")
    return done.stdout
