import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import gamereel
from support import sites
from support.sites import ROOT, SAMPLE, write


def test_it_gives_what_the_command_writes_and_prints(sample_dist, tmp_path, capsys):
    result = gamereel.build(str(SAMPLE))
    assert capsys.readouterr() == ("", "")
    assert result.report == sites.gamereel("check", SAMPLE, "--json").report
    result.write(tmp_path / "out")
    for name, data in result.files.items():
        assert data == (sample_dist / name).read_bytes() == (tmp_path / "out" / name).read_bytes()
    assert "tenzies/index.html" in result.files


@pytest.mark.parametrize(
    ("options", "has_files"),
    [
        ({"text": "games: ["}, False),
        ({"text": ""}, False),
        ({"catalogue": "missing.yaml"}, False),
        ({"text": "games: [A]", "budget": "much"}, False),
        ({"text": "games: [A]", "budget": 1000}, True),
    ],
)
def test_a_failure_is_reported_and_never_written(tmp_path, options, has_files):
    result = gamereel.build(**options)
    assert (result.ok, result.report["ok"], bool(result.files)) == (False, False, has_files)
    assert result.report["problems"][0]["hint"]
    with pytest.raises(gamereel.InputError):
        result.write(tmp_path / "out")
    assert list(tmp_path.iterdir()) == []


def test_text_stands_in_for_a_file_and_keeps_its_neighbours(tmp_path):
    write(tmp_path / "locales/en.yaml", "picker: {draw: Spin it}")
    result = gamereel.build(tmp_path / "unsaved.yaml", text="\ufeffgames:\r\n- Chess\r\n")
    assert b"Spin it" in result.files["index.html"]


@pytest.mark.usefixtures("quick_brotli")
def test_builds_in_several_threads_stay_apart():
    def page(number):
        language = ("en", "de", "[de, en]")[number % 3]
        site = f"site: {{title: Club{number}x, languages: {language}}}"
        return gamereel.build(text=f"{site}\ngames: [Game{number}x]").files["index.html"]

    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(4) as pool:
            together = list(pool.map(page, range(24)))
    finally:
        sys.setswitchinterval(usual)
    assert together == [page(number) for number in range(24)]
    assert len(set(together)) == 24


def test_importing_the_package_loads_nothing_else():
    script = "import sys, gamereel; print(*(m for m in sys.modules if m.startswith('gamereel.')))"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT / "generator")
    assert loaded.split() == []
