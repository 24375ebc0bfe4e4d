import os

import pytest

import gamereel
from gamereel.base.problems import InputError
from gamereel.importing.formats import folder
from gamereel.importing.formats.registry import read_folder, read_path
from gamereel.importing.records import with_names


def page(title, more=""):
    return f"---\ntitle: {title}\n{more}---\n"


def read(files):
    return with_names(read_folder({path: text.encode() for path, text in files.items()}, "shelf"))


def records(source):
    return [
        {
            label: cell.prose
            for label, cell in zip(table.header, row.cells, strict=True)
            if cell.text
        }
        for table in source.tables
        for row in table.rows
        if not row.skip
    ]


def test_front_matter_is_the_row():
    source = read(
        {
            "go.md": page("Go", 'players: 2\ntags: [old, "[[Calm]]"]\ndraft: false\n'),
            "uno.markdown": '\ufeff+++\r\nTitle = "Uno"\r\n[extra]\r\nplayers = "2-10"\r\n+++\r\n',
        }
    )
    assert records(source) == [
        {"title": "Go", "players": "2", "tags": "old, Calm", "draft": "false"},
        {"title": "Uno", "players": "2-10"},
    ]
    assert str(source.place(2)) == os.path.join("shelf", "uno.markdown")  # noqa: PTH118


@pytest.mark.parametrize(
    ("path", "text", "name"),
    [
        ("a.md", page("River Towns") + "# Other", "River Towns"),
        ("a.md", "---\nage: 8\n---\n\n# River *Towns*\nBuild.", "River Towns"),
        ("a.md", "River Towns\n===\nBuild.", "River Towns"),
        ("River Towns.md", "Build.\n\n## Setup\nDeal.", "River Towns"),
        ("River Towns.md", "## Setup\nDeal.\n## Play\nBuild.", "River Towns"),
        ("River Towns.md", "```sh\n# no heading\n```", "River Towns"),
        ("2024-05-01-river-towns.md", "---\n---\n", "River towns"),
        ("river_towns/index.md", "Build.", "River towns"),
        ("Dr.no.md", "", "Dr.no"),
    ],
)
def test_the_name_falls_back_to_the_heading_and_the_file(path, text, name):
    found = records(read({path: text, "zoo.md": page("Zoo")}))
    assert [record["title"] for record in found] == [name, "Zoo"]


def test_the_body_is_a_marked_column_of_plain_words():
    body = (
        "# Go\n![box](b.png)\nPlace **stones** on [[Board|the board]].<!-- secret -->%%secret%%\n"
        "## Win\n- Take [more](https://example.org/) land. {{< video 1 >}}\n"
    )
    source = read({"go.md": page("Go") + body, "uno.md": page("Uno", "body: own\n")})
    [table] = source.tables
    assert [table.header[at] for at in table.body_columns] == ["body"]
    assert records(source)[0]["body"] == "Place stones on the board.\n\nWin\n\n- Take more land."
    assert "body" not in records(source)[1]


@pytest.mark.parametrize(
    ("english", "german"),
    [
        ("mill.en.md", "mill.de.md"),
        ("mill.md", "mill.de.md"),
        ("en/mill.md", "de/mill.md"),
        ("mill/index.en.md", "mill/index.de.md"),
    ],
)
def test_two_languages_are_one_game(english, german):
    files = {english: page("Mill", "age: 6\n") + "Line up.", german: page("Mühle", "age: 6\n")}
    source = read(files | {german.replace("mill", "skat"): page("Skat")})
    assert records(source) == [
        {"title.en": "Mill", "title.de": "Mühle", "age": "6", "body.en": "Line up."},
        {"title.de": "Skat"},
    ]
    [table] = source.tables
    assert {table.header[at]: code for at, code in table.languages.items()} == {
        f"{key}.{code}": code for key in ("title", "body") for code in ("en", "de")
    }


def test_subfolders_count_and_other_pages_do_not():
    others = ("README.md", "_index.md", "about.md", "party/index.md", "LICENSE.md")
    unread = (".obsidian/a.md", "node_modules/a/b.md", "Templates/game.md", "go.png", "site.yml")
    files = dict.fromkeys(others + unread, "Words.")
    source = read(files | {"go.md": page("Go"), "party/uno.md": page("Uno")})
    assert [record["title"] for record in records(source)] == ["Go", "Uno"]
    assert [(one.headings, one.kind) for one in source.tables] == [((), ""), (("party",), "Party")]
    assert sum(bool(row.skip) for table in source.tables for row in table.rows) == len(others)


def test_a_file_of_data_for_each_game():
    files = {"README.md": "Ours", "go.yaml": "age: 6", "uno.json": '{"age": 7}'}
    assert records(read(files)) == [{"name": "Go", "age": "6"}, {"name": "Uno", "age": "7"}]


def test_a_lone_page_may_be_a_list():
    assert read({"games.md": "- Go\n- Uno"}).tables[0].doubt
    assert not read({"go.md": page("Go")}).tables[0].doubt


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("---\ntitle: Go\ntext: Old: very old\n---\n", 3),
        ("+++\nage = 6\ntitle = Go\n+++\n", 3),
        ("---\ntitle: Go\n\nWords.\n", 1),
    ],
)
def test_broken_front_matter_is_refused_at_its_line(text, line):
    with pytest.raises(InputError) as caught:
        read({"uno.md": page("Uno"), "go.md": text})
    place = caught.value.problem.place
    assert (place.file[-5:], place.line) == ("go.md", line)


def test_a_folder_without_pages():
    with pytest.raises(InputError, match="no Markdown file"):
        read({"list.csv": "Go", "README.md": "- Go"})


def test_links_out_of_the_folder_are_not_followed(tmp_path):
    shelf, outside = tmp_path / "shelf", tmp_path / "shelf-private"
    for path in (shelf / "go.md", shelf / ".store" / "uno.txt", outside / "diary.md"):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(page(path.stem))
    (shelf / "uno.md").symlink_to(shelf / ".store" / "uno.txt")
    (shelf / "diary.md").symlink_to(outside / "diary.md")
    (shelf / "more").symlink_to(outside)
    (shelf / "loop").symlink_to(shelf)
    (shelf / "gone.md").symlink_to(shelf / "gone.md")
    os.mkfifo(shelf / "pipe.md")
    assert records(with_names(read_path(shelf))) == [{"title": "go"}, {"title": "uno"}]


def test_a_large_folder_is_refused_before_it_is_read(tmp_path, monkeypatch):
    monkeypatch.delattr(folder, "read_bytes")
    for name in ("a.md", "b.md"):
        with (tmp_path / name).open("wb") as file:
            file.truncate(6_000_000)
    with pytest.raises(InputError, match="10 MB"):
        read_path(tmp_path)
    with pytest.raises(InputError, match="20,000"):
        read({f"g{number}.md": "" for number in range(20_001)})


def test_a_folder_is_imported_without_its_bodies_unless_they_are_asked_for():
    files = {
        "go.md": page("Go", "game: {name: Go, players: 2}\n") + "Place stones.",
        "party/snap.md": "# Snap\nBe quick.",
        "members/ann.md": page("Ann"),
        "wip.md": page("Unfinished", "draft: true\n"),
    }

    def games(columns):
        data = {path: text.encode() for path, text in files.items()}
        result = gamereel.import_list(data=data, name="shelf", columns=columns, trial=False)
        assert result.ok
        return list(result.games)

    assert games(None) == [{"name": "Go", "players": "2"}, {"name": "Snap", "kind": "Party"}]
    assert [game["rules"] for game in games("+rules=body")] == ["Place stones.", "Be quick."]
