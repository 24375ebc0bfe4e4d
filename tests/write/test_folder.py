from pathlib import Path

import pytest

from gamereel.base.problems import InputError
from gamereel.write import folder
from gamereel.write.folder import RECEIPT, write_folder

OLD = {"index.html": b"old", "tenzies/index.html": b"dice"}
NEW = {"index.html": b"new", "sw.js": b"worker"}


def contents(out):
    files = (path for path in out.rglob("*") if path.is_file() and path.name != RECEIPT)
    return {path.relative_to(out).as_posix(): path.read_bytes() for path in files}


@pytest.fixture(params=["exchange", "two renames"])
def out(request, tmp_path, monkeypatch):
    if request.param == "two renames":
        monkeypatch.setattr(folder, "_exchange", lambda *_: False)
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


def test_an_interrupt_between_the_two_renames_puts_the_old_output_back(tmp_path, monkeypatch):
    write_folder(OLD, tmp_path / "dist")
    rename = Path.rename

    def interrupt(path, target):
        if ".new-" in path.name:
            raise KeyboardInterrupt
        return rename(path, target)

    monkeypatch.setattr(folder, "_exchange", lambda *_: False)
    monkeypatch.setattr(Path, "rename", interrupt)
    with pytest.raises(KeyboardInterrupt):
        write_folder(NEW, tmp_path / "dist")
    assert contents(tmp_path / "dist") == OLD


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


def test_the_current_folder_is_refused(out, monkeypatch):
    monkeypatch.chdir(out)
    with pytest.raises(InputError, match="folder you are in"):
        write_folder(NEW, Path())


def test_a_file_of_the_users_is_not_replaced_by_a_new_one_of_ours(out):
    (out / "sw.js").write_bytes(b"theirs")
    with pytest.raises(InputError, match="not gamereel's"):
        write_folder(NEW, out)
    assert contents(out) == {**OLD, "sw.js": b"theirs"}
