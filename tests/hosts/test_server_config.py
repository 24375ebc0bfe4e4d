import subprocess

import pytest

from support.servers import program
from support.sites import gamereel, write

both = pytest.mark.parametrize("server", ["nginx", "caddy"])


@both
def test_needs_no_catalogue(server, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run = gamereel("server-config", server)
    assert run.code == 0
    assert "/var/www/gamereel" in run.out
    assert "count" not in run.out


@both
def test_stays_right_when_the_site_changes(server, tmp_path):
    one = write(tmp_path / "one.yaml", "games: [Chess]")
    other = write(tmp_path / "other.yaml", "site: {languages: [de, en]}\ngames: [builtin: tenzies]")
    config = gamereel("server-config", server, one).out
    assert config == gamereel("server-config", server, other).out
    assert "sha256" not in config


def test_caddy_takes_a_domain_and_an_https_counter(tmp_path):
    site = "site: {url: https://example.org/play/, counter: https://stats.example.org/count}"
    run = gamereel("server-config", "caddy", write(tmp_path / "games.yaml", f"{site}\ngames: [Go]"))
    command = [program("caddy"), "adapt", "--config", write(tmp_path / "Caddyfile", run.out)]
    adapted = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert '"host":["example.org"]' in adapted
    assert '"dial":"stats.example.org:443"' in adapted


@both
def test_refuses_what_would_be_read_as_config(server, tmp_path):
    path = write(tmp_path / "games.yaml", "site:\n  url: https://example.org/%24host/\ngames: [Go]")
    by_url = gamereel("server-config", server, path)
    by_root = gamereel("server-config", server, "--root", '/srv/"; deny all')
    assert (by_url.code, by_url.out, by_root.code, by_root.out) == (2, "", 2, "")
    assert "games.yaml:2:" in by_url.err
    assert by_root.err.startswith("--root:")


def test_reports_a_bad_catalogue(tmp_path):
    run = gamereel("server-config", "nginx", write(tmp_path / "games.yaml", "gmes: [Go]"))
    assert (run.code, run.out) == (2, "")
    assert 'Did you mean "games"?' in run.err
