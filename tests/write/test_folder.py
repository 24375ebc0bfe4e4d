import errno
import gzip
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from gamereel.base.problems import InputError
from gamereel.write import system
from gamereel.write.folder import write_folder
from gamereel.write.receipt import RECEIPT
from gamereel.write.stage import new_stage
from support.disks import files_limited_to
from support.sites import RELEASED, ROOT

OLD = {"index.html": b"old", "tenzies/index.html": b"dice"}
NEW = {"index.html": b"new", "sw.js": b"worker"}


def contents(out):
    files = (path for path in out.rglob("*") if path.is_file() and path.name != RECEIPT)
    return {path.relative_to(out).as_posix(): path.read_bytes() for path in files}


@pytest.fixture(params=["exchange", "in place"])
def out(request, tmp_path, monkeypatch):
    if request.param == "in place":
        monkeypatch.setattr(system, "exchange", lambda *_: False)
    write_folder(OLD, tmp_path / "dist")
    return tmp_path / "dist"


def test_a_rebuild_drops_our_old_files_and_keeps_the_users(out):
    (out / "CNAME").write_bytes(b"example.org")
    write_folder(NEW, out)
    assert contents(out) == {**NEW, "CNAME": b"example.org"}
    assert not (out / "tenzies").exists()
    assert list(out.parent.iterdir()) == [out]


@pytest.mark.parametrize("failure", [KeyboardInterrupt(), OSError(28, "No space left on device")])
def test_a_build_that_stops_while_writing_leaves_the_old_output(out, monkeypatch, failure):
    write_bytes = Path.write_bytes

    def fail_on_worker(path, data):
        if path.name == "sw.js":
            raise failure
        write_bytes(path, data)

    monkeypatch.setattr(Path, "write_bytes", fail_on_worker)
    with pytest.raises((KeyboardInterrupt, InputError)):
        write_folder(NEW, out)
    assert contents(out) == OLD
    assert list(out.parent.iterdir()) == [out]


@pytest.mark.parametrize("name", ["index.html", "sw.js", RECEIPT])
def test_an_interrupt_among_the_renames_puts_the_old_output_back(tmp_path, monkeypatch, name):
    out = tmp_path / "dist"
    write_folder(OLD, out)
    receipt, replace = (out / RECEIPT).read_bytes(), Path.replace

    def interrupt(path, target):
        if path.match(f"new/{name}"):
            raise KeyboardInterrupt
        return replace(path, target)

    monkeypatch.setattr(system, "exchange", lambda *_: False)
    monkeypatch.setattr(Path, "replace", interrupt)
    with pytest.raises(KeyboardInterrupt):
        write_folder(NEW, out)
    assert (contents(out), (out / RECEIPT).read_bytes()) == (OLD, receipt)


KILLED_LATE = f"""
import os, sys
from pathlib import Path
from gamereel.write.folder import write_folder
sys.addaudithook(lambda event, args: event == "os.rename" and "zz" in args[1] and os._exit(9))
write_folder({NEW | {"zz": b""}}, Path(sys.argv[1]))
"""


def test_what_a_killed_build_leaves_is_not_taken_for_the_users(out):
    (out / ".git").touch()
    killed = subprocess.run([sys.executable, "-c", KILLED_LATE, out], cwd=ROOT / "generator")
    assert (killed.returncode, (out / "sw.js").exists()) == (9, True)
    assert write_folder(OLD, out) == ()
    assert not (out / "sw.js").exists()


KILLED_EARLY = f"""
import os, sys
from pathlib import Path
from gamereel.write.folder import write_folder
sys.addaudithook(lambda event, args: event == "open" and "sw.js" in str(args[0]) and os._exit(9))
write_folder({NEW}, Path(sys.argv[1]))
"""


@pytest.mark.parametrize("is_checkout", [False, True])
def test_the_next_build_clears_what_a_killed_one_left(out, is_checkout):
    if is_checkout:
        (out / ".git").touch()
    subprocess.run([sys.executable, "-c", KILLED_EARLY, out], cwd=ROOT / "generator")
    assert len(list(out.parent.rglob(".*.new-*"))) == 1
    write_folder(NEW, out)
    assert list(out.parent.rglob(".*.new-*")) == []


def test_the_stage_of_a_running_build_stays_and_so_does_a_namesake(out):
    namesake = out.with_name(".dist.new-ideas")
    namesake.mkdir()
    with new_stage(out.parent, ".dist.") as in_use:
        write_folder(NEW, out)
    assert {*out.parent.iterdir()} == {in_use, namesake, out}


def test_without_locks_only_an_old_stage_is_cleared(out, monkeypatch):
    monkeypatch.setitem(sys.modules, "fcntl", None)
    old, young = (out.with_name(f".dist.new-{digit * 12}") for digit in "12")
    for stage in (old, young):
        stage.mkdir()
    os.utime(old, (0, 0))
    write_folder(NEW, out)
    assert {*out.parent.iterdir()} == {young, out}


def test_a_link_to_the_output_folder_stays_a_link(out):
    link = out.with_name("link")
    link.symlink_to(out)
    write_folder(NEW, link)
    assert link.is_symlink()
    assert contents(out) == NEW


def test_someone_elses_folder_or_file_is_refused(tmp_path):
    (tmp_path / "index.html").write_bytes(b"theirs")
    with pytest.raises(InputError, match="did not write"):
        write_folder(NEW, tmp_path)
    with pytest.raises(InputError, match="a file, not a folder"):
        write_folder(NEW, tmp_path / "index.html")
    assert contents(tmp_path) == {"index.html": b"theirs"}


def test_a_new_repository_is_as_good_as_empty_and_a_lone_readme_is_not(tmp_path):
    (tmp_path / "README.md").write_bytes(b"mine")
    with pytest.raises(InputError, match="did not write"):
        write_folder(NEW, tmp_path)
    (tmp_path / ".git").mkdir()
    write_folder(NEW, tmp_path)
    assert contents(tmp_path) == {**NEW, "README.md": b"mine"}


def test_each_edited_file_is_kept_with_its_advice_unless_the_new_site_says_the_same(out):
    write_folder({**OLD, "_headers": b"old"}, out)
    for name in ("_headers", "index.html", "tenzies/index.html"):
        (out / name).write_bytes(b"new")
    warnings = write_folder(NEW, out)
    assert [(Path(one.place.file).name, '"headers:"' in one.hint) for one in warnings] == [
        ("_headers", True),
        ("index.html", False),
    ]
    assert {Path(one.message.rpartition(" ")[2]).parent.name for one in warnings} == {".dist.kept"}


def test_the_current_folder_is_refused(out, monkeypatch):
    monkeypatch.chdir(out)
    with pytest.raises(InputError, match="folder you are in"):
        write_folder(NEW, Path())


def test_a_file_of_the_users_is_not_replaced_by_a_new_one_of_ours(out):
    (out / "sw.js").write_bytes(b"theirs")
    with pytest.raises(InputError, match="not gamereel's"):
        write_folder(NEW, out)
    assert contents(out) == {**OLD, "sw.js": b"theirs"}


def kept(warning):
    return Path(warning.message.partition(" kept as ")[2][:-1]).read_bytes()


def test_each_changed_file_is_named_and_kept_outside_the_site(out):
    for edit in (b"first", b"second"):
        write_folder(OLD, out)
        for name in OLD:
            (out / name).write_bytes(edit + name.encode())
        warnings = write_folder(NEW, out)
        assert {one.place.file: kept(one) for one in warnings} == {
            str(out / name): edit + name.encode() for name in OLD
        }
        assert contents(out) == NEW
    assert len(contents(out.with_name(".dist.kept"))) == 4
    assert write_folder(NEW, out) == ()


def test_a_deleted_file_or_other_line_ends_are_no_edit(out):
    write_folder({"a": b"1\n", "b": b""}, out)
    (out / "a").write_bytes(b"1\r\n")
    (out / "b").unlink()
    assert write_folder(NEW, out) == ()


@pytest.mark.parametrize("edited", [[], ["_headers", "index.html"]])
def test_a_released_receipt_still_tells_what_is_ours_and_what_was_edited(tmp_path, edited):
    out = shutil.copytree(RELEASED / "site", tmp_path / "dist")
    (out / "index.html.gz").write_bytes(gzip.compress((out / "index.html").read_bytes()))
    (out / "_headers").write_bytes(b"/*")
    (out / "CNAME").write_bytes(b"mine")
    for path in out.rglob("*"):
        os.utime(path, (1000, 1000))
    for name in edited:
        (out / name).write_bytes(b"edited")
    os.utime(out / "index.html", (1000, 1000) if edited else (2000, 2000))  # its .gz tells
    warnings = write_folder(NEW, out)
    assert [(Path(one.place.file).name, kept(one)) for one in warnings] == [
        (name, b"edited") for name in edited
    ]
    assert contents(out) == {**NEW, "CNAME": b"mine"}


def test_a_receipt_of_version_1_1_tells_what_was_edited_by_its_digests(tmp_path):
    out = shutil.copytree(RELEASED / "site-1.1", tmp_path / "dist")
    (out / "404.html").write_bytes(b"edited")
    [warning] = write_folder(NEW, out)
    assert (Path(warning.place.file).name, kept(warning)) == ("404.html", b"edited")
    assert contents(out) == NEW


def while_writing(monkeypatch, act):
    """Runs `act` once, when the new site is half written."""
    write_bytes = Path.write_bytes

    def hooked(path, data):
        if path.name == "sw.js":
            monkeypatch.setattr(Path, "write_bytes", write_bytes)
            act()
        write_bytes(path, data)

    monkeypatch.setattr(Path, "write_bytes", hooked)


def test_what_the_user_does_during_a_build_lasts(out, monkeypatch):
    for name in ("rewritten", "saved over", "deleted"):
        (out / name).write_bytes(b"before")

    def work():
        for folder in ("photos", "empty"):
            (out / folder).mkdir()
        for name in ("photos/a.jpg", "tenzies/notes", "rewritten", "draft", "index.html"):
            (out / name).write_bytes(b"during")
        (out / "draft").replace(out / "saved over")
        (out / "deleted").unlink()

    while_writing(monkeypatch, work)
    [warning] = write_folder(NEW, out)
    saved = ("photos/a.jpg", "tenzies/notes", "rewritten", "saved over")
    assert contents(out) == NEW | dict.fromkeys(saved, b"during")
    assert (out / "empty").is_dir()
    assert kept(warning) == b"during"


def test_a_file_that_is_open_stays_the_one_in_the_folder(out):
    with (out / "log").open("wb") as log:
        write_folder(NEW, out)
        log.write(b"later")
    assert (out / "log").read_bytes() == b"later"


@pytest.mark.parametrize("name", ["tenzies", "tenzies/index.html", "index.html", RECEIPT])
def test_nothing_is_written_through_a_link(out, name):
    elsewhere = out.with_name("elsewhere")
    elsewhere.mkdir()
    (out / name).rename(elsewhere / "it")
    (out / name).symlink_to(elsewhere / "it")
    before = contents(elsewhere)
    with pytest.raises(InputError, match="is a link") as raised:
        write_folder(dict.fromkeys(OLD, b"new"), out)
    assert raised.value.problem.place.file == str(out / name)
    assert contents(elsewhere) == before


def test_nothing_is_removed_through_a_link_or_by_a_forged_receipt(out):
    (out / "tenzies").rename(out.with_name("elsewhere"))
    (out / "tenzies").symlink_to("../elsewhere")
    victim = out.with_name("elsewhere") / "index.html"
    with (out / RECEIPT).open("a") as receipt:
        receipt.write(f"../elsewhere/index.html\n{victim}\n\0\n\n")
    assert write_folder(NEW, out) == ()
    assert (victim.read_bytes(), (out / "tenzies").is_symlink()) == (b"dice", True)


def test_a_hard_link_to_a_page_is_not_written_through(out):
    os.link(out / "index.html", out.with_name("archive.html"))
    write_folder(NEW, out)
    assert out.with_name("archive.html").read_bytes() == b"old"


def test_a_git_worktree_stays_one(tmp_path):
    def git(*args):
        who = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
        return subprocess.check_output(["git", *who, *args], cwd=tmp_path, text=True)

    (tmp_path / "notes.txt").touch()
    git("init", "-q")
    git("add", ".")
    git("commit", "-q", "--no-gpg-sign", "-m", "First")
    git("worktree", "add", "-q", "-b", "pages", "dist")
    for files in (OLD, NEW):
        write_folder(files, tmp_path / "dist")
    changed = git("-C", "dist", "status", "--porcelain").splitlines()
    assert changed == [f"?? {name}" for name in (RECEIPT, *NEW)]


def test_a_mount_point_is_filled_without_touching_the_folder_above(tmp_path, monkeypatch):
    out = tmp_path / "disk"
    (out / "lost+found").mkdir(parents=True)
    monkeypatch.setattr(os.path, "ismount", lambda path: path == out)
    before = (tmp_path.stat().st_mtime_ns, out.stat().st_ino)
    write_folder(OLD, out)
    (out / "index.html").write_bytes(b"edited")
    [warning] = write_folder(NEW, out)
    assert (tmp_path.stat().st_mtime_ns, out.stat().st_ino) == before
    assert contents(out) == {**NEW, ".gamereel.kept/index.html.bak": kept(warning)}


def test_the_folder_above_need_not_be_writable(out, monkeypatch):
    mkdir = Path.mkdir

    def refuse(path, **options):
        if path.parent == out.parent and not path.exists():
            raise PermissionError(errno.EACCES, "Permission denied")
        mkdir(path, **options)

    monkeypatch.setattr(Path, "mkdir", refuse)
    write_folder(NEW, out)
    assert contents(out) == NEW


def test_a_failure_names_its_real_cause(out):
    out.with_name("loop").symlink_to("loop")
    for place, cause in [
        (out, "size of files is limited"),
        (out.with_name("loop"), "leads back to itself"),
        (out / "index.html/below", "A file stands where"),
        (out.with_name("x" * 300), "shorter name"),
    ]:
        with pytest.raises(InputError) as raised, files_limited_to(1000):
            write_folder({"index.html": bytes(2000)}, place)
        assert cause in raised.value.problem.hint
    assert contents(out) == OLD


def test_threads_that_write_one_folder_leave_one_whole_site(out):
    sites = [{"index.html": b"%d" % n, f"{n}/index.html": b""} for n in range(16)]
    with ThreadPoolExecutor(4) as threads:
        assert set(threads.map(lambda files: write_folder(files, out), sites)) == {()}
    assert contents(out) in sites
    assert list(out.parent.iterdir()) == [out]
