"""The commands' contract: exit codes, messages, and the reports for people and programs."""

import errno
import gzip
import io
import os
import runpy
import shutil
import subprocess
import sys

import brotli
import pytest

from gamereel.cli import main
from gamereel.report.progress import Progress
from support.sites import ROOT, SAMPLE, build, gamereel, write


def snapshot(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def run_in_process(*args, **environment):
    return subprocess.run(
        [sys.executable, ROOT / "build.py", *args],
        env=os.environ | environment,
        capture_output=True,
    )


def test_the_json_report_describes_the_files(sample_dist):
    run = gamereel("check", SAMPLE, "--json")
    assert (run.code, run.err, run.report["ok"], run.report["problems"]) == (0, "", True, [])
    paths = [page["path"] for page in run.report["pages"]]
    assert paths == ["index.html", "tenzies/index.html", "table/index.html"]
    for page in run.report["pages"]:
        raw, gz, br = ((sample_dist / (page["path"] + x)).read_bytes() for x in ("", ".gz", ".br"))
        assert gzip.decompress(gz) == brotli.decompress(br) == raw
        sizes = {"raw": len(raw), "gzip": len(gz), "brotli": len(br), "budget": 30_000}
        assert page == {"path": page["path"], **sizes}
    assert run.report["games"][3] == {
        "id": "travle",
        "available": True,
        "added": None,
        "video": None,
        "name": "Travle",
        "url": "https://travle.earth/",
        "kind": "geo",
        "players": [1, None],
        "minutes": [5, 10],
        **dict.fromkeys(["age", "tags", "best", "weight", "where", "expansions", "rules"]),
    }


def test_a_problem_goes_to_stderr_and_into_the_report(tmp_path):
    path = write(tmp_path / "games.yaml", "games:\n  - name: Go\n    plyers: 2")
    run = gamereel("build", path, "--json", "--out", tmp_path / "dist")
    message, hint = '"plyers" is not a field of a game.', 'Did you mean "players"?'
    assert (run.code, run.err) == (2, f"{path}:3:5: {message}\n  hint: {hint}\n")
    place = {"file": str(path), "line": 3, "column": 5}
    problem = {"severity": "error", **place, "message": message, "hint": hint}
    assert run.report == {"ok": False, "problems": [problem], "pages": [], "games": []}


@pytest.mark.parametrize(
    ("args", "says"),
    [
        (["check"], "gamereel init"),
        (["check", "gone.yaml"], "There is no such file."),
        (["check", "."], "This is a folder"),
        (["check", "list.csv"], 'gamereel import "list.csv"'),
        (["check", "--budget", "lots"], "not a size"),
        (["check", "--frobnicate"], "unrecognized"),
        (["check", SAMPLE, "--baseline", SAMPLE], "not a gamereel report"),
        (["build", SAMPLE, "--out", SAMPLE], "a file, not a folder"),
        (["build", SAMPLE, "--out", "loop"], "leads back to itself"),
        (["check", "loop"], "leads back to itself"),
        (["check", SAMPLE, "--baseline", "loop"], "symbolic links"),
        (["check", "x" * 300], "shorter name"),
    ],
)
def test_bad_usage_exits_2_with_one_json_object(tmp_path, monkeypatch, args, says):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    (tmp_path / "loop").symlink_to("loop")
    run = gamereel(*args, "--json")
    assert (run.code, run.report["ok"], len(run.report["problems"])) == (2, False, 1)
    assert says in run.err


def test_a_build_prints_one_line_a_page(tmp_path):
    path = write(tmp_path / "games.yaml", "site: {extras: []}\ngames: [Go, {builtin: tenzies}]")
    *lines, verdict = gamereel("build", path, "--out", tmp_path / "dist").out.splitlines()
    assert [line.split() for line in lines] == [
        [page, f"{(tmp_path / f'dist/{page}.gz').stat().st_size:,}", "of", "30,000", "bytes"]
        for page in ("index.html", "tenzies/index.html")
    ]
    assert verdict.startswith("Built 2 games")


@pytest.mark.parametrize(("option", "budget"), [("--sizes", 30_000), ("--budget=9000", 9_000)])
def test_the_tables_come_when_asked_for_and_with_a_failure(sample_dist, option, budget):
    lines = gamereel("check", SAMPLE, option).out.splitlines()
    gz, br = ((sample_dist / f"index.html.{suffix}").stat().st_size for suffix in ("gz", "br"))
    assert lines[1].split()[2:] == [f"{gz:,}", f"{br:,}", f"{budget:,}", f"{budget - gz:,}"]
    assert lines[lines.index("") + 1].split()[3:] == ["markup", "text", "tiles", "styles", "script"]


def test_check_writes_nothing_and_build_writes_dist(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "content/games.yaml", "games: [Chess, Go]")
    assert gamereel("check").code == 0
    assert [path.name for path in tmp_path.iterdir()] == ["content"]
    assert gamereel("build").code == 0
    written = {path.name for path in (tmp_path / "dist").iterdir()}
    assert written >= {
        "index.html",
        "sw.js",
        "manifest.webmanifest",
        "404.html",
        "_headers",
        ".nojekyll",
    }
    assert "tenzies" not in written


@pytest.mark.parametrize(
    ("catalogue", "code"), [("games: [", 2), ("site: {budget: 1 KB}\ngames: [A]", 1)]
)
def test_a_failed_build_leaves_the_previous_output(tmp_path, catalogue, code):
    out = build(tmp_path, "games: [Chess]")
    before = snapshot(out)
    assert gamereel("build", write(tmp_path / "games.yaml", catalogue), "--out", out).code == code
    assert snapshot(out) == before


def test_the_same_input_gives_the_same_bytes_in_any_system_locale(sample_dist, tmp_path):
    plain = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONHASHSEED": "7"}
    done = run_in_process(SAMPLE, "--out", tmp_path / "out", TZ="Asia/Tokyo", **plain)
    assert done.returncode == 0, done.stderr
    assert snapshot(tmp_path / "out") == snapshot(sample_dist)


def test_a_message_survives_a_terminal_that_knows_only_ascii(tmp_path):
    path = write(tmp_path / "games.yaml", 'games: [{name: A, players: "围\\e[2J"}]')
    done = run_in_process(path, PYTHONIOENCODING="ascii")
    assert done.returncode == 2
    assert b"not a number of players" in done.stderr
    assert b"\x1b" not in done.stderr


def test_a_baseline_adds_the_change_in_bytes(tmp_path):
    path = write(tmp_path / "games.yaml", "games: [Chess]")
    before = gamereel("check", path, "--json")
    baseline = write(tmp_path / "before.json", before.out)
    write(path, "games: [Chess, {builtin: tenzies}]")
    report = gamereel("check", path, "--json", "--baseline", baseline).report
    pages = {page["path"]: page for page in report["pages"]}
    picker, tenzies = pages["index.html"], pages["tenzies/index.html"]
    change = picker["brotli"] - before.report["pages"][0]["brotli"]
    assert (picker["change"], tenzies["change"]) == (change, None)
    rows = gamereel("check", path, "--baseline", baseline).out.splitlines()
    ends = {row.split()[0]: row.split()[-1] for row in rows}
    assert (ends["index.html"], ends["tenzies/index.html"]) == (f"+{change:,}", "new")


def test_in_github_actions_there_are_annotations_and_a_summary(tmp_path, monkeypatch):
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    monkeypatch.setenv("GITHUB_WORKSPACE", str(tmp_path))
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(tmp_path / "summary.md"))
    run = gamereel("check", write(tmp_path / "a,b.yaml", "games:\n  - Quiz #100%"), "--json")
    assert run.report["ok"]
    assert '::warning file=a%2Cb.yaml,line=2,col=5::"#100%25" was read as a comment.%0A' in run.err
    assert "| index.html | " in (tmp_path / "summary.md").read_text()


def test_no_text_of_a_catalogue_steers_the_log_of_github_actions(tmp_path, monkeypatch):
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    text = r'games: [{name: A, "\e[2J\x9b\u202e\0": 1}, {name: B, "##[error]": 1}, C]'
    lines = gamereel("check", write(tmp_path / "a\x1b\n::b.yaml", text)).err.split("\n")
    assert all(line.isprintable() for line in lines)
    assert [line[:13] for line in lines if line.startswith("::")] == ["::error file="] * 2
    assert not any("##[" in line for line in lines if not line.startswith("::"))


def test_a_refusal_by_the_system_anywhere_is_a_problem_with_its_cause(tmp_path, monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOSPC, "No space left on device", "scratch")

    monkeypatch.setattr("gamereel.commands.build.read_baseline", refuse)
    run = gamereel("check", SAMPLE, "--baseline", "any", "--json")
    [problem] = run.report["problems"]
    assert (run.code, problem["file"], problem["hint"][:17]) == (2, "scratch", "The disk is full.")


@pytest.mark.parametrize(
    ("args", "redirect", "code", "says"),
    [
        (["check", "--budget", "1KB"], ">&0 2>&0", 1, ""),
        (["check", "gone.yaml", "--json"], ">&0 2>&0", 2, ""),
        (["schema"], ">&0", 0, ""),
        (["schema"], ">&- 2>&-", 0, ""),
        (["check", "gone.yaml"], "2>&-", 2, ""),
        (["check", "gone.yaml"], "2>/dev/full", 2, ""),
        (["check", "--budget", "1KB"], ">/dev/full", 1, "The disk is full"),
        (["schema"], ">/dev/full", 2, "The disk is full"),
        (["--version"], ">/dev/full", 2, "The disk is full"),
    ],
)
def test_a_closed_or_full_stream_never_hides_a_failure(tmp_path, args, redirect, code, says):
    write(tmp_path / "content/games.yaml", "games: [Go]")
    reader, unread_pipe = os.pipe()  # the shell gets it as 0
    os.close(reader)
    done = subprocess.run(
        ["sh", "-c", f'"$@" {redirect}', "sh", sys.executable, "-m", "gamereel", *args],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(ROOT / "generator"), "PYTHONUNBUFFERED": ""},
        stdin=unread_pipe,
        capture_output=True,
        text=True,
    )
    os.close(unread_pipe)
    assert (done.returncode, done.stdout) == (code, "")
    assert says in done.stderr if says else done.stderr == ""


def test_a_check_goes_on_to_its_end_when_its_progress_has_no_reader(tmp_path, monkeypatch):
    class Unread(io.StringIO):
        def write(self, text):
            raise BrokenPipeError(errno.EPIPE, "Broken pipe")

    monkeypatch.setattr(Progress, "__enter__", lambda self: self._start_showing() or self)
    monkeypatch.setattr(sys, "stderr", Unread())
    assert main(["check", str(write(tmp_path / "a.yaml", "games: [Go]")), "--budget", "1KB"]) == 1


def test_build_py_mends_a_venv_whose_python_is_gone(tmp_path, monkeypatch):
    script = runpy.run_path(shutil.copy(ROOT / "build.py", tmp_path))
    write(tmp_path / ".venv/bin/gamereel", "")
    (tmp_path / ".venv/bin/python").symlink_to("gone")
    run, started = subprocess.run, []

    def without_pip(command, **options):
        if "pip" in command:
            started.append("pip")
            command = [command[0], "-c", ""]
        return run(command + ["--without-pip"] * ("venv" in command), **options)

    monkeypatch.setattr(subprocess, "run", without_pip)
    monkeypatch.setattr(subprocess, "call", lambda command: run([command[0], "-V"]).returncode)
    assert (script["run_in_venv"](), started) == (0, ["pip"])


def test_marks_draws_the_sheet_that_the_docs_show(tmp_path):
    run = gamereel("marks", "--out", tmp_path / "sheet.svg")
    assert "pencil" in run.out
    assert (tmp_path / "sheet.svg").read_bytes() == (ROOT / "docs/images/marks.svg").read_bytes()


def test_marks_shows_the_sites_own_and_replaces_only_an_earlier_sheet(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    catalogue = write(tmp_path / "content/games.yaml", "games: [Go]")
    write(tmp_path / "content/marks/club.svg", (ROOT / "themes/default/marks/pin.svg").read_text())
    for _ in range(2):
        assert "club" in gamereel("marks", "--out", "sheet.svg").out
    assert gamereel("marks", "--out", catalogue).code == 2
    assert catalogue.read_text() == "games: [Go]"
