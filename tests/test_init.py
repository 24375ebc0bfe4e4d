import json
import os
import subprocess
import sys
import zipfile
from importlib import metadata
from pathlib import Path
from types import SimpleNamespace

import jsonschema
import pytest
import yaml

from gamereel.base.command import CATALOGUE
from gamereel.cli import main
from gamereel.starter import source
from gamereel.starter.files import GITIGNORE, LIST_WORKFLOW, SCHEMA, WORKFLOW, workflow
from support.disks import files_limited_to
from support.servers import program

ROOT = Path(__file__).parents[1]
REPOSITORY = "git+https://example.org/club/gamereel"
COMMIT = "0123456789abcdef0123456789abcdef01234567"
ODD_SOURCE = """https://example.org/a"b'$(c)`d`${{github.token}}#e:.zip"""


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    (tmp_path / "site").mkdir()
    monkeypatch.chdir(tmp_path / "site")


def install_step():
    steps = yaml.safe_load(WORKFLOW.read_bytes())["jobs"]["build"]["steps"]
    return next(step for step in steps if "env" in step)


def installs_from():
    return install_step()["env"]["GAMEREEL_SOURCE"]


def installed_with(monkeypatch, record):
    """Pretends that pip installed this copy, and left this record of its origin."""
    monkeypatch.setattr(source, "checkout", lambda: None)
    found = SimpleNamespace(read_text=lambda name: record and json.dumps(record))
    monkeypatch.setattr(metadata, "distribution", lambda name: found)


def git(folder, *arguments):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
    command = ["git", "-C", folder, *identity, "-c", "commit.gpgsign=false", *arguments]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout.strip()


def test_a_new_site_builds_without_a_warning(capsys):
    assert main(["init", "new site", "--source", REPOSITORY]) == 0
    assert "cd 'new site'" in capsys.readouterr().out
    os.chdir("new site")
    assert main(["build"]) == 0
    assert "warning" not in capsys.readouterr().err
    assert Path("dist/index.html").is_file()
    jsonschema.validate(yaml.safe_load(CATALOGUE.read_bytes()), json.loads(SCHEMA.read_bytes()))


def test_nothing_is_overwritten(capsys):
    mine = (CATALOGUE, GITIGNORE, WORKFLOW)
    for path in mine:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("mine")
    SCHEMA.symlink_to("elsewhere")
    assert main(["init", "--source", REPOSITORY]) == 0
    said = capsys.readouterr()
    assert [path.read_text() for path in mine] == ["mine"] * 3
    assert not SCHEMA.exists()
    assert said.out.count("Kept") == 4
    assert "--source was not used" in said.err


@pytest.mark.parametrize("room", [0, 2000, 100_000])
def test_a_full_disk_leaves_whole_files_and_the_next_run_adds_the_rest(tmp_path, capsys, room):
    def written(site):
        return {p.relative_to(site): p.read_bytes() for p in Path(site).rglob("*") if p.is_file()}

    (wheel := tmp_path / "gamereel-2-py3-none-any.whl").write_bytes(bytes(200_000))
    assert main(["init", "whole", "--source", str(wheel)]) == 0
    with files_limited_to(room):
        assert main(["init", "cut", "--source", str(wheel)]) == 2
    assert "File too large" in capsys.readouterr().err
    assert written("cut").items() < written("whole").items()
    assert main(["init", "cut", "--source", str(wheel)]) == 0
    assert written("cut") == written("whole")


def test_git_takes_the_site_and_leaves_lists_and_backups():
    assert main(["init", "--source", REPOSITORY]) == 0
    git(".", "init")
    private = ["collection.xml", "content/BGStatsExport.json", "list.csv", "a.bgsplay"]
    private += ["content/games.yaml.bak", "content/games.yaml.2.bak", ".dist.kept/_headers.bak"]
    own = [CATALOGUE, SCHEMA, WORKFLOW, "content/logo.svg", "content/marks/a.svg", "README.md"]
    own += ["firebase.json", "wrangler.json", ".vscode/settings.json"]
    assert git(".", "check-ignore", *private, *own).splitlines() == private


def test_a_file_in_the_way_stops_it_before_anything_is_written(capsys):
    Path(".github").touch()
    assert main(["init", "--source", REPOSITORY]) == 2
    assert "folder is needed" in capsys.readouterr().err
    assert list(Path().iterdir()) == [Path(".github")]


def test_a_site_deep_in_a_repository_is_warned_of(capsys):
    Path(".git").mkdir()
    assert main(["init", "games", "--source", REPOSITORY]) == 0
    assert "only runs workflows at its top" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("typed", "used"),
    [
        (f"gamereel @ {REPOSITORY}@v1", f"{REPOSITORY}@v1"),
        ("https://example.org/club/gamereel", REPOSITORY),
        ("git+https://me:secret@example.org/club/gamereel", REPOSITORY),
        ("git@github.com:club/gamereel.git", "git+https://github.com/club/gamereel.git"),
        ("https://example.org/gamereel.tar.gz", "https://example.org/gamereel.tar.gz"),
    ],
)
def test_a_named_source(capsys, typed, used):
    assert main(["init", "--source", typed]) == 0
    assert installs_from() == used
    assert "secret@" not in "".join(capsys.readouterr())


@pytest.mark.parametrize(
    "typed",
    ["gamereel", "GameReel==1.0", "gamereel[dev]", "", "--pre", "a\nb", "..", "/no/such.whl"],
)
def test_a_source_that_could_be_anything_is_refused(capsys, typed):
    assert main(["init", f"--source={typed}"]) == 2
    assert "--source" in capsys.readouterr().err
    assert not list(Path().iterdir())


def test_a_named_wheel_is_copied_into_the_site(tmp_path):
    (wheel := tmp_path / "gamereel-2-py3-none-any.whl").write_bytes(b"wheel")
    assert main(["init", "--source", str(wheel)]) == 0
    assert installs_from() == f"./.github/{wheel.name}"
    assert Path(installs_from()).read_bytes() == b"wheel"


def test_an_existing_site_gains_the_daily_update_with_this_version(tmp_path, capsys):
    (wheel := tmp_path / "gamereel-2-py3-none-any.whl").write_bytes(b"older")
    assert main(["init", "--source", str(wheel)]) == 0
    LIST_WORKFLOW.unlink()
    before = WORKFLOW.read_bytes()
    wheel.write_bytes(b"newer")
    assert main(["init", "--source", str(wheel)]) == 0
    steps = yaml.safe_load(LIST_WORKFLOW.read_bytes())["jobs"]["update"]["steps"]
    (newer,) = filter(None, (step.get("env", {}).get("GAMEREEL_SOURCE") for step in steps))
    assert (Path(newer).name, Path(newer).read_bytes()) == (wheel.name, b"newer")
    assert (WORKFLOW.read_bytes(), Path(installs_from()).read_bytes()) == (before, b"older")
    assert f'GAMEREEL_SOURCE: "{newer}"' in capsys.readouterr().err


def test_the_source_stays_text():
    assert main(["init", "--source", ODD_SOURCE]) == 0
    assert installs_from() == "git+" + ODD_SOURCE.replace("${{", "${{ '${{' }}")
    assert install_step()["run"] == 'python -m pip install "$GAMEREEL_SOURCE"'


@pytest.mark.parametrize(
    ("record", "used"),
    [
        (
            {
                "url": "https://token@example.org/club/gamereel",
                "vcs_info": {"vcs": "git", "commit_id": COMMIT},
            },
            f"{REPOSITORY}@{COMMIT}",
        ),
        (
            {"url": "ssh://git@github.com/club/g", "vcs_info": {"vcs": "git", "commit_id": COMMIT}},
            f"git+https://github.com/club/g@{COMMIT}",
        ),
        (
            {"url": "https://example.org/g.whl", "archive_info": {"hashes": {"sha256": "ab"}}},
            "https://example.org/g.whl#sha256=ab",
        ),
    ],
)
def test_an_installed_copy_names_its_origin(monkeypatch, record, used):
    installed_with(monkeypatch, record)
    assert main(["init"]) == 0
    assert installs_from() == used


@pytest.mark.parametrize(
    "record",
    [
        None,
        {"url": "file:///downloads/g.whl", "archive_info": {}},
        {"url": "https://example.org/g.whl?token=secret", "archive_info": {}},
        {"url": "https://localhost/g", "vcs_info": {"vcs": "git", "commit_id": COMMIT}},
    ],
)
def test_an_origin_out_of_reach_is_replaced_by_a_wheel(monkeypatch, capsys, record):
    installed_with(monkeypatch, record)
    monkeypatch.setattr(source, "wheel_of_this_copy", lambda: ("g.whl", b"wheel"))
    assert main(["init"]) == 0
    assert Path(installs_from()).read_bytes() == b"wheel"
    assert "--source" in capsys.readouterr().err


@pytest.mark.parametrize("is_pushed", [True, False])
def test_a_checkout_is_pinned_only_to_a_pushed_commit(tmp_path, monkeypatch, capsys, is_pushed):
    git(tmp_path, "init", "clone")
    clone = tmp_path / "clone"
    git(clone, "commit", "--allow-empty", "-m", "First")
    git(clone, "remote", "add", "origin", "https://me:secret@example.org/club/gamereel")
    if is_pushed:
        git(clone, "update-ref", "refs/remotes/origin/main", "HEAD")
    monkeypatch.setattr(source, "checkout", lambda: clone)
    assert main(["init"]) == 0
    assert installs_from() == REPOSITORY + f"@{git(clone, 'rev-parse', 'HEAD')}" * is_pushed
    assert ("newest" in capsys.readouterr().err) != is_pushed


def test_the_packed_copy_builds_the_site(tmp_path, monkeypatch):
    installed_with(monkeypatch, None)
    assert main(["init"]) == 0
    target = tmp_path / "unpacked"
    with zipfile.ZipFile(installs_from()) as wheel:
        wheel.extractall(target)
    [found] = metadata.distributions(path=[str(target)])
    assert any(requirement.startswith("jinja2") for requirement in found.requires)
    assert all(file.locate().is_file() for file in found.files)

    script = "import gamereel.cli as cli; print(cli.__file__); exit(cli.main(['check']))"
    environment = os.environ | {"PYTHONPATH": str(target)}
    done = subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True)
    assert done.returncode == 0, done.stderr
    assert os.fsencode(target) in done.stdout


def test_workflows_pass_actionlint():
    workflows = sorted(ROOT.glob(".github/workflows/*.yml"))
    for number, text in enumerate([REPOSITORY, ODD_SOURCE, "./.github/g.whl"]):
        for path in (WORKFLOW, LIST_WORKFLOW):
            workflows.append(Path(f"{number}-{path.name}"))
            workflows[-1].write_text(workflow(text, path), "utf-8")
    done = subprocess.run([program("actionlint"), *workflows], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_an_existing_site_is_told_only_what_is_left_to_do(capsys):
    assert main(["init", "--source", REPOSITORY]) == 0
    assert "GAMEREEL_LIST" in capsys.readouterr().out
    LIST_WORKFLOW.unlink()
    assert main(["init", "--source", REPOSITORY]) == 0
    said = capsys.readouterr()
    assert ("GAMEREEL_LIST" in said.out, "first time" in said.out, said.err) == (True, False, "")


def test_a_schema_that_would_flag_todays_fields_is_named(capsys):
    SCHEMA.parent.mkdir()
    SCHEMA.write_text('{"properties": {}}')
    assert main(["init", "--source", REPOSITORY]) == 0
    assert "games.schema.json: warning" in capsys.readouterr().err
    assert SCHEMA.read_text() == '{"properties": {}}'
