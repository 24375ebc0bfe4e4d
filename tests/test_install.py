"""gamereel works when installed outside the checkout, with no Node."""

import json
import os
import site
import subprocess
import sys
import urllib.request

import pytest

from support.disks import copy_sources
from support.sites import SAMPLE, write

SOURCES = ["generator", "themes", "content", "pyproject.toml", "README.md", "LICENSE", ".gitignore"]


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    folder = tmp_path_factory.mktemp("repository")
    copy_sources([*SOURCES, "build.py"], folder)
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
    for command in (["init"], ["add", "."], [*identity, "commit", "--no-gpg-sign", "-m", "Test"]):
        run("git", *command, cwd=folder)
    return folder


def contents(folder):
    """Without pip's note of where it all came from."""
    files = (path for path in folder.rglob("*") if path.is_file())
    kept = (path for path in files if path.name not in ("RECORD", "direct_url.json"))
    return {path.relative_to(folder): path.read_bytes() for path in kept}


def test_a_copy_from_a_wheel_or_git_builds_checks_and_serves(repository, sample_dist, tmp_path):
    pip = [sys.executable, "-m", "pip", "--quiet"]
    offline = ["--no-deps", "--no-build-isolation", "--no-index"]
    run(*pip, "wheel", *offline, repository, "--wheel-dir", tmp_path)
    (wheel,) = tmp_path.glob("*.whl")
    for target, source in [("lib", wheel), ("from-git", f"git+{repository.as_uri()}")]:
        run(*pip, "install", *offline, "--no-compile", source, "--target", tmp_path / target)

    assert contents(tmp_path / "from-git") == contents(tmp_path / "lib")
    assert [part.name for part in (tmp_path / "lib/gamereel/_bundled").iterdir()] == ["themes"]

    # -S keeps the checkout's editable install out; an empty PATH keeps Node out.
    paths = os.pathsep.join([str(tmp_path / "lib"), *site.getsitepackages()])
    command = [sys.executable, "-S", tmp_path / "lib/bin/gamereel"]
    options = {"cwd": tmp_path, "env": {"PYTHONPATH": paths, "PATH": ""}}
    write(tmp_path / "content/games.yaml", SAMPLE.read_text(encoding="utf-8"))
    run(*command, "build", **options)
    assert (tmp_path / "dist/index.html").read_bytes() == (sample_dist / "index.html").read_bytes()
    assert json.loads(run(*command, "check", "--json", **options).stdout)["ok"]

    serve = [*command, "serve", "--port", "0"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True, **options) as server:
        try:
            line = next(line for line in server.stdout if "http://" in line)
            url = "http://" + line.partition("http://")[2].split()[0].rstrip("/.,") + "/"
            with urllib.request.urlopen(url + "tenzies/") as response:
                assert b"data-die" in response.read()
        finally:
            server.terminate()
