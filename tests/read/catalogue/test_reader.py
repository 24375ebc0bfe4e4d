"""A catalogue as people type it."""

import pytest

from gamereel.base.site import Range
from support.catalogues import game_of, names, problem_of, read, site_of
from support.sites import write


def test_a_list_of_names_is_a_whole_site(tmp_path):
    site = site_of(tmp_path, "games: [Chess, Go]")
    assert names(site) == ["Chess", "Go"]
    assert (site.languages, site.title, site.budget) == (("en",), {"en": "Game Night"}, 30_000)


def test_the_word_games_may_be_left_out(tmp_path):
    assert names(site_of(tmp_path, "- Chess\n- name: Go")) == ["Chess", "Go"]


@pytest.mark.parametrize("name", ["1830", "011", "No", "7:30", "null", "~", "1e3", "2026-01-02"])
def test_a_name_stays_as_typed(tmp_path, name):
    assert names(site_of(tmp_path, f"games:\n  - name: {name}\n  - {name}")) == [name, name]


@pytest.mark.parametrize(
    ("fields", "attribute", "value"),
    [
        ("players: 2–6", "players", Range(2, 6)),
        ("players: 2 - 6", "players", Range(2, 6)),
        ("players: 2 to 6", "players", Range(2, 6)),
        ("players: 2 bis 6", "players", Range(2, 6)),
        ("players: [2, 6]", "players", Range(2, 6)),
        ("players: [2, null]", "players", Range(2, None)),
        ("Players: 2+", "players", Range(2, None)),
        ("players:", "players", None),
        ("minutes: 15 min", "minutes", Range(15, 15)),
        ("minutes: 1 h", "minutes", Range(60, 60)),
        ("age: 8+", "age", 8),
        ("mode: Teams", "modes", ("teams",)),
        ("mode: [Together, Free for all]", "modes", ("free-for-all", "together")),
        ("account: yes", "account", True),
        ("account: No", "account", False),
        ("url: skribbl.io", "url", "https://skribbl.io"),
        ("url: rules/chess.html", "url", "rules/chess.html"),
        ("url: https://example.org/#room", "url", "https://example.org/#room"),
        ("text: >\n  One\n  sentence.", "text", {"en": "One sentence."}),
        ("text: Fun  # a real comment", "text", {"en": "Fun"}),
    ],
)
def test_a_field_is_understood(tmp_path, fields, attribute, value):
    assert getattr(game_of(tmp_path, fields), attribute) == value


@pytest.mark.parametrize(
    "fields",
    [
        "tile:\n  color: #e4572e",
        "tile:\n  colour: #E4572E  # orange",
        "tile:\n  color:\n    - #e4572e",
        'Tile: {Colour: "#e4572e"}',
        "color: #e4572e",
        "colour: e4572e",
    ],
)
def test_a_colour_is_never_ignored(tmp_path, fields):
    assert game_of(tmp_path, fields).tile.color == ("#e4572e", "#e4572e")


@pytest.mark.parametrize(
    ("fields", "says", "hint"),
    [
        ("plyers: 4", '"plyers" is not a field of a game', 'Did you mean "players"?'),
        ("mark: pensil", 'no mark named "pensil"', 'Did you mean "pencil"?'),
        ("tile: {mark: marks/pencil.svg}", "no mark named", "Your own go in"),
        ("players: 6-2", "runs backwards", "2-6"),
        ("players: [6, 2]", "runs backwards", "2-6"),
        ("players: [1, 2, 3]", "two ends", "2-6"),
        ("mode: tems", "not a mode", '"teams"'),
        ("color: reddish", "not a colour", '"#e4572e"'),
        ("url: javascript:alert(1)", "not allowed", "https://"),
        ("url: data:text/html,x", "not allowed", "https://"),
        ("builtin: tenzys", "no built-in game", '"tenzies"'),
        ("url: n/a", "not a link", "Leave it out"),
        ("image: uno.jpg", "not a field", "not a photo"),
        ("kind: [Party, Cards]", "one kind", "Keep the one"),
        ("text: !!Bang you", '"!!Bang" was read as a YAML tag', '"!!Bang you"'),
        ('text: "\\x01"', "empty", "Fill it in"),
        ("id: a b", "cannot be an id", "hyphens"),
        ("text: [Redacted]", "read as a list", 'text: "[Redacted]"'),
        ("text: {{ name }}", "read as a language", 'text: "{{ name }}"'),
        ("text: {en: Draw, go}", "comma cut the text", "in quotes"),
        ("text: !Bang you", "YAML tag", 'text: "!Bang you"'),
        ("text: *Wow", "YAML alias", 'text: "*Wow"'),
        ("text: #1 in town", "read as a comment", '"#1 in town"'),
    ],
)
def test_a_mistake_gets_its_line_and_its_fix(tmp_path, fields, says, hint):
    problem = problem_of(tmp_path, f"games:\n  - name: Test\n    {fields}")
    assert problem.place.line == 3
    assert says in problem.message
    assert hint in problem.hint


@pytest.mark.parametrize(
    ("line", "says", "hint"),
    [
        ("name: Quiz #2", '"#2" was read as a comment', '"Quiz #2"'),
        ("name: &more fun", "read as a YAML anchor", '"&more fun"'),
        ("name:Chess", "read as a name", 'name: "Chess"'),
    ],
)
def test_text_that_yaml_swallows_is_warned_of(tmp_path, line, says, hint):
    problem = problem_of(tmp_path, f"games:\n  - {line}", "warning")
    assert says in problem.message
    assert hint in problem.hint


def test_a_name_with_a_colon_is_recognised_without_its_key(tmp_path):
    assert '- "Catan: Seefahrer"' in problem_of(tmp_path, "games:\n  - Catan: Seefahrer").hint


def test_names_without_dashes_are_warned_of(tmp_path):
    assert "one game" in problem_of(tmp_path, "games:\n  Chess\n  Go", "warning").message


@pytest.mark.parametrize(
    ("catalogue", "lines"),
    [
        ("games:\n  - name:\n      en: A\n      EN: B", "line 3 and line 4"),
        ("kinds:\n  Geo: A\n  geo: B\ngames: [A]", "line 2 and line 3"),
        ("games: [A]\nsite: {}\ngames: [B]", "line 1 and line 3"),
        ("games:\n  - name: A\n    url: a.org\n    url: b.org", "line 3 and line 4"),
        ("games:\n  - name: A\n    Name: B", "line 2 and line 3"),
        ("games:\n  - name: A\n    mark: dice\n    tile: pin", "line 3 and line 4"),
        ("games:\n  - {name: A, id: x}\n  - {name: B, id: x}", "line 2 and line 3"),
    ],
)
def test_a_repeat_names_both_lines(tmp_path, catalogue, lines):
    assert lines in problem_of(tmp_path, catalogue).message


def test_every_problem_is_reported_in_one_run(tmp_path):
    _, problems = read(
        tmp_path,
        """
        site:
          budget: lots
          theme: nowhere
        games:
          - name: Catan: Seefahrer
            plyers: 4
          - name: Go
            players: 6-2
          - url: example.org
          - name: Exit: Das Spiel
        games:
          - {name: Uno, mark: pensil}
        """,
    )
    assert [problem.place.line for problem in problems] == [2, 3, 5, 6, 8, 9, 10, 11, 12]


def test_spellings_of_a_kind_are_one_kind(tmp_path):
    site = site_of(tmp_path, "games: [{name: A, kind: Geo}, {name: B, kind: geo}]")
    assert [(kind.id, kind.label) for kind in site.kinds] == [("geo", {"en": "Geo"})]


def test_kinds_follow_their_declared_order_and_only_used_ones_count(tmp_path):
    games = "games: [{name: A, kind: new}, {name: B, kind: geo}, {name: C, kind: Quiz}]"
    site = site_of(tmp_path, f"kinds: {{quiz: Trivia, unused: X, Geo: Maps}}\n{games}")
    assert [kind.label["en"] for kind in site.kinds] == ["Trivia", "Maps", "new"]


def test_a_slip_in_a_declared_kind_is_warned_of(tmp_path):
    problem = problem_of(tmp_path, "kinds: [party]\ngames: [{name: A, kind: pary}]", "warning")
    assert problem.hint == 'Did you mean "party"?'


def test_anchors_and_merges_work(tmp_path):
    site = site_of(
        tmp_path,
        """
        defaults: &party {kind: party, players: 4+}
        x-short: &short {minutes: 5, players: 2}
        games:
          - {<<: [*party, *short], name: A, text: &same Quick.}
          - {<<: *party, name: B, Players: 3, text: *same}
        """,
    )
    first, second = site.games
    assert (first.kind.id, first.players, first.minutes) == ("party", Range(4, None), Range(5, 5))
    assert (second.players, second.text) == (Range(3, 3), {"en": "Quick."})


def test_missing_translations_fall_back_with_one_warning(tmp_path):
    site, (warning,) = read(
        tmp_path,
        """
        site: {languages: [en, de]}
        games:
          - {name: A, text: {en: One}}
          - {name: B, text: {de: Zwei}}
          - {name: C, text: The same for all}
        """,
    )
    assert [game.text["de"] for game in site.games] == ["One", "Zwei", "The same for all"]
    assert site.games[1].text["en"] == "Zwei"
    assert warning.message.startswith("2 translations are missing")
    assert warning.hint == "See lines 3, 4."


def test_a_text_in_a_language_that_the_site_lacks_is_warned_of(tmp_path):
    problem = problem_of(tmp_path, "games: [{name: {en: Chess, de: Schach}}]", "warning")
    assert "languages: [en, de]" in problem.hint


def test_a_builtin_brings_its_own_card_and_its_fields_can_be_overridden(tmp_path):
    plain, own = (
        site_of(tmp_path, f"site: {{languages: [en, de]}}\ngames: [{{builtin: tenzies{more}}}]")
        for more in ("", ", name: Zehner, kind: solo, tile: {color: '#123456'}")
    )
    game = plain.games[0]
    assert (game.id, game.url, game.kind.label["de"]) == ("tenzies", "tenzies/", "Würfel")
    assert game.text["en"] != game.text["de"]
    game = own.games[0]
    assert (game.id, game.name["de"], game.kind.label["de"]) == ("tenzies", "Zehner", "solo")
    assert (game.tile.mark.name, game.tile.color[0]) == ("dice", "#123456")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_the_encoding_does_not_change_the_site(tmp_path, encoding, newline):
    text = "games:\n  - name: Schätzle – 5 €\n    players: 2–6\n".replace("\n", newline)
    site, _ = read(tmp_path, text.encode(encoding))
    assert (names(site), site.games[0].players) == (["Schätzle – 5 €"], Range(2, 6))


@pytest.mark.parametrize(
    ("catalogue", "message"),
    [
        ("", "The file is empty."),
        ("# only a comment\n", "The file is empty."),
        ("games:", "There are no games."),
        ("games: []", "There are no games."),
        ("site: {title: Club}", "There are no games."),
        ("Chess\nGo", "This is plain text, not a catalogue."),
    ],
)
def test_nothing_to_build_is_one_sentence(tmp_path, catalogue, message):
    assert problem_of(tmp_path, catalogue).message == message


def test_a_mark_of_ones_own_lies_beside_the_catalogue(tmp_path):
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 48 48">{}</svg>'
    line = '<path d="M12 12h24" fill="none" stroke="#000" stroke-width="3"/>'
    write(tmp_path / "marks/club.svg", svg.format(line + '<circle cx="24" cy="30" r="3"/>'))
    write(tmp_path / "marks/draft.svg", svg.format(line))
    for name in ("club", "marks/club.svg"):
        assert game_of(tmp_path, f"mark: {name}").tile.mark.outline == "M12 12h24"
    assert problem_of(tmp_path, "games: [{name: A, mark: draft}]").place.file.endswith("draft.svg")


@pytest.mark.parametrize(
    "catalogue",
    [
        "games:\n  - Chess\n   - Go\n  - Uno",
        "games:\n  - Chess\n    Go",
        "games:\n  - text: A classic\n      players:2\n    name: Chess",
    ],
)
def test_lines_that_yaml_joins_are_warned_of(tmp_path, catalogue):
    problem = problem_of(tmp_path, catalogue, "warning")
    assert (problem.place.line, "was joined" in problem.message) == (3, True)


@pytest.mark.parametrize("block", ["more:\n  - &p {name: Uno}", "sit:\n  title: &t Club\nx-t: *t"])
def test_an_anchor_does_not_hide_a_misnamed_block(tmp_path, block):
    assert "not a field" in problem_of(tmp_path, f"games: [Chess]\n{block}").message


def test_a_kinds_label_stands_for_the_kind(tmp_path):
    games = "games: [{name: A, kind: geo}, {name: B, kind: maps}]"
    site = site_of(tmp_path, f"kinds: {{geo: Maps}}\n{games}")
    assert [kind.id for kind in site.kinds] == ["geo"]


@pytest.mark.parametrize(
    ("typed", "folder"), [("play/index.html", "play/"), ("myindex.html", "myindex.html/")]
)
def test_the_sites_address_is_a_folder(tmp_path, typed, folder):
    site = site_of(tmp_path, f"site: {{url: a.org/{typed}}}\ngames: [A]")
    assert site.url == f"https://a.org/{folder}"


def test_the_words_for_a_mark_must_name_one(tmp_path):
    write(tmp_path / "marks/words.yaml", "Dice: [craps]\npensil: [sketch]")
    assert problem_of(tmp_path, "games: [Craps]").hint == 'Did you mean "pencil"?'


def test_the_search_for_misspelt_kinds_is_bounded(tmp_path):
    kinds = ", ".join(f"kind{number}" for number in range(2000))
    games = "".join(f"- {{name: A{number}, kind: kinds{number}}}\n" for number in range(2000))
    site, warnings = read(tmp_path, f"kinds: [{kinds}]\ngames:\n{games}")
    assert (len(site.kinds), len(warnings)) == (2000, 5)


def test_another_sites_list_is_pointed_to_the_importer(tmp_path):
    _, problems = read(tmp_path, "- {title: A, minPlayer: 2}\n- {title: B, duration: 30}")
    assert "gamereel import" in problems[0].hint
