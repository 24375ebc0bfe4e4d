"""A locale is asked only for the texts of what is being made."""

import pytest
import yaml

import gamereel
from gamereel.base.bundled import DEFAULT_THEME
from gamereel.base.problems import Problems
from gamereel.read.catalogue.reader import read_catalogue


def site_without(folder, group, extras="[]", games="[Go]"):
    texts = yaml.load((DEFAULT_THEME / "locales/en.yaml").read_text("utf-8"), yaml.BaseLoader)
    del texts[group]
    (folder / "locales").mkdir(exist_ok=True)
    (folder / "locales/sv.yaml").write_text(yaml.safe_dump(texts), "utf-8")
    site = f"{{languages: [sv], url: 'https://example.org/', extras: {extras}}}"
    (path := folder / "games.yaml").write_text(f"site: {site}\ngames: {games}\n", "utf-8")
    return path


def hints(problems):
    return " ".join(problem.hint for problem in problems)


def on_reading(path):
    problems = Problems()
    read_catalogue(path, problems)
    return hints(problems)


@pytest.mark.parametrize(
    ("group", "use"),
    [("table_page", {"extras": "[table]"}), ("tenzies", {"games": "[{builtin: tenzies}]"})],
)
def test_a_page_needs_its_texts_only_in_a_site_that_has_it(tmp_path, group, use):
    assert on_reading(site_without(tmp_path, group)) == ""
    assert f"Add {group}." in on_reading(site_without(tmp_path, group, **use))


@pytest.mark.parametrize(
    ("group", "make"), [("booklet", gamereel.booklet), ("qr", gamereel.qr_cards)]
)
def test_paper_needs_its_texts_only_when_it_is_made(tmp_path, group, make):
    path = site_without(tmp_path, group)
    assert on_reading(path) == ""
    assert f"Add {group}." in hints(make(path).problems)
