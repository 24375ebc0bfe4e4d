"""A catalogue's text, edited by field. Comments, order and unknown keys stay as they are."""

import re
from collections.abc import Collection, Mapping
from typing import Any

import yaml

from gamereel.base.problems import InputError, Place, Problems
from gamereel.editing import records, spans
from gamereel.editing.game_list import PLACEHOLDER, Item, cut_out
from gamereel.editing.mappings import MappingText, column, indented, line_start, require_unshared
from gamereel.editing.records import GAME, TOP, path_at, with_value
from gamereel.editing.spans import Span
from gamereel.editing.yaml_text import INDENT, field_lines, inline
from gamereel.read.yaml import document

_BOM = "\ufeff"
_COMMENTS_ABOVE = re.compile(r"(?:^#.*\n)*\Z", re.MULTILINE)
_IN_TILE = ("mark", "color")  # these may stand in the game or in its tile


class CatalogueText:
    """Values are read as plain text, lists and dicts. A key may be a path, like "colors.accent".

    Text that is no YAML raises InputError. An edit that would reach further, through an anchor,
    raises BadValueError and changes nothing.
    """

    def __init__(self, text: str, file: str = "games.yaml") -> None:
        self._given, self._is_edited = text, False
        self._bom = _BOM * text.startswith(_BOM)
        self._newline = "\r\n" if "\r\n" in text else "\n"
        self._anchors: spans.Anchors = {}
        text = text.removeprefix(_BOM)
        try:
            text, games = self._with_games(text if text.endswith("\n") else text + self._newline)
        except yaml.YAMLError:
            _require_readable(text, file)
            raise InputError(Place(file), "This is not valid YAML.") from None
        if self._anchors:
            _require_readable(text, file)  # which bounds what aliases may expand to
        self._frame, self._list = cut_out(text, games, self._newline)
        if [item.value for item in self._list.items] == [PLACEHOLDER]:
            self._list.items.clear()

    @property
    def text(self) -> str:
        if not self._is_edited:
            return self._given
        return self._bom + self._frame.replace(self._list.placeholder, self._list.text, 1)

    @property
    def settings(self) -> dict[str, Any]:
        return dict(self.section("site") or {})

    @property
    def games(self) -> list[dict[str, Any]]:
        """With "mark" and "color" at the top, wherever they stand."""
        games = [GAME.fields(item.value) for item in self._list.items]
        for game in games:
            game |= {key: game["tile"][key] for key in _IN_TILE if key in game.get("tile", ())}
        return games

    def section(self, key: str) -> Any:
        """What stands under a key at the top of the file."""
        return TOP.fields(self._top().value).get(key)

    def locate(self, line: int, column: int | None = None) -> list[str | int]:
        """The path to a place in the current text, like ["games", 3, "players"]."""
        text = self.text.removeprefix(_BOM)
        starts = [*spans.line_starts(text), len(text)]
        start, end = (starts[min(n, len(starts) - 1)] for n in (line - 1, line))
        at = start + column - 1 if column else max(start, end - 1)
        before = self._frame.index(self._list.placeholder)
        within = at - before
        for index, item in enumerate(self._list.items if within >= 0 else ()):
            within -= len(item.lead)
            if within < len(item.body):
                return ["games", index, *path_at(self._parsed(item.body)[1], GAME, within + 1)]
            within -= len(item.body) + len(self._list.separator)
        shift = len(self._list.text) - len(self._list.placeholder) if at >= before else 0
        return [*path_at(self._top(), TOP, at - shift)]

    def set_setting(self, key: str, value: object) -> None:
        """None removes it."""
        if value is not None and not self.settings:
            self.set_section("site", {key.partition(".")[0]: ""})
        path = ["site", *key.split(".")]
        self._frame = with_value(self._frame, self._top(), TOP, path, value, self._newline)
        self._is_edited = True

    def set_section(self, key: str, fields: Mapping[str, object], comment: str = "") -> None:
        """Replaces a section, or adds it above the games."""
        text, top = self._frame, self._top()
        mapping = MappingText(text, top, self._newline)
        old = mapping.find(lambda typed: TOP.key(typed) == key)
        games = next(one for one, _ in top.pairs if TOP.key(str(one.value)) == "games")
        lines = [
            f"{key}:",
            *(INDENT + one for pair in fields.items() for one in field_lines(*pair)),
        ]
        indent = column(text, games.start)
        block = indented(lines, indent, self._newline)
        if top.is_flow:
            text = mapping.replace(*old, fields) if old else mapping.insert(games, key, fields)
        elif old:
            text = text[: old[0].start] + block + text[old[1].end :]
        else:
            above = _COMMENTS_ABOVE.search(text, 0, line_start(text, games.start))
            at = above.start() if above and above.start() else line_start(text, games.start)
            heading = f"# {comment}{self._newline}" if comment else ""
            text = f"{text[:at]}{heading}{' ' * indent}{block}{self._newline * 2}{text[at:]}"
        self._frame, self._is_edited = text, True

    def remove_section(self, key: str, comment: str = "") -> None:
        """`comment` is the one that `set_section` put above it."""
        mapping = MappingText(self._frame, self._top(), self._newline)
        if old := mapping.find(lambda typed: TOP.key(typed) == key):
            text = mapping.remove(*old)
            self._frame = text.replace(f"# {comment}{self._newline}", "", 1) if comment else text
            self._is_edited = True

    def set_field(self, index: int, key: str, value: object) -> None:
        """None removes it."""
        item = self._list.items[index]
        old = GAME.fields(item.value)
        path = ["tile", key] if key in _IN_TILE and key in old.get("tile", ()) else key.split(".")
        body = self._changed(self._as_mapping(item), path, value)
        if value is None and key in GAME.fields(self._parsed(body)[1].value):
            body = self._changed(body, path, None)  # what a merge brings was hidden until now
        item.body, item.value = body, self._parsed(body)[1].value
        self._is_edited = True

    def remove_comments(self, index: int, comments: Collection[str]) -> None:
        """Those of a game that have a line to themselves."""
        item = self._list.items[index]
        lines = item.body.splitlines(keepends=True) if "#" in item.body else []
        body = "".join(line for line in lines if line.strip() not in comments)
        # In a text of several lines, such a line is no comment.
        if lines and body != item.body and self._parsed(body)[1].value == item.value:
            item.body, self._is_edited = body, True

    def add_game(
        self, values: Mapping[str, object], at: int | None = None, comments: tuple[str, ...] = ()
    ) -> None:
        """At the end, unless `at` is given."""
        item = self._list.new_item(dict(values) or {"name": ""}, comments)
        item.value = records.as_read(item.value)
        self._list.items.insert(len(self._list.items) if at is None else at, item)
        self._is_edited = True

    def remove_game(self, index: int) -> None:
        """Comments above it stay, since they may be a heading for the games below."""
        items = self._list.items
        if self._anchors:
            require_unshared(self._parsed(items[index].body)[1])
        gone = items.pop(index)
        if index < len(items) and "#" in gone.lead:
            items[index].lead = gone.lead + items[index].lead.lstrip("\r\n")
        elif index < len(items) and index == 0 and "#" not in items[0].lead:
            items[0].lead = gone.lead
        elif "#" in gone.lead:
            placeholder = self._list.placeholder
            self._frame = self._frame.replace(placeholder, placeholder + gone.lead, 1)
        self._is_edited = True

    def move_game(self, index: int, to: int) -> None:
        """The spacing and the comments between games stay in their places."""
        items = self._list.items
        leads = [item.lead for item in items]
        items.insert(to, items.pop(index))
        for item, lead in zip(items, leads, strict=True):
            item.lead = lead
        self._is_edited = True

    def _with_games(self, text: str) -> tuple[str, Span]:
        """The text in its usual form, a mapping with a list under `games`, and that list."""
        top = spans.parse(text, self._anchors)
        stand_in = f"games:{self._newline}{INDENT}- {PLACEHOLDER}"
        if top is None or top.value == "":
            return self._with_games(text + stand_in + self._newline)
        if not top.is_mapping:  # a bare list can only be the games
            at = line_start(text, top.start)
            opening = f"games:{self._newline}" if top.is_list and not top.is_flow else "games: "
            return self._with_games(text[:at] + opening + text[at:])
        mapping = MappingText(text, top, self._newline)
        pair = mapping.find(lambda typed: TOP.key(typed) == "games")
        if pair is None:
            return self._with_games(mapping.append("games", []))
        key, games = pair
        if not games.value and not top.is_flow and column(text, key.start) == 0:
            return self._with_games(text[: key.start] + stand_in + text[games.end :])
        if games.is_list:
            return text, games
        listed = games.value if isinstance(games.value, list) else [*filter(None, [games.value])]
        return self._with_games(mapping.replace(key, games, listed))

    def _top(self) -> Span:
        top = spans.parse(self._frame, self._anchors)
        assert top is not None
        return top

    def _parsed(self, body: str) -> tuple[str, Span]:
        """A game as a document of its own, one character further on than in `body`."""
        text = f"[{body}]" if self._list.indent is None else f"\n{body}"
        parsed = spans.parse(text, self._anchors)
        assert parsed is not None
        return text, parsed.parts[0]

    def _changed(self, body: str, path: list[str], value: object) -> str:
        text, game = self._parsed(body)
        text = with_value(text, game, GAME, path, value, self._newline)
        return text[1:-1] if self._list.indent is None else text[1:]

    def _as_mapping(self, item: Item) -> str:
        """A bare name or an alias, written so that fields can follow it."""
        text, game = self._parsed(item.body)
        typed = text[game.start : game.end]
        if game.is_mapping and (self._list.indent is not None or typed.endswith("}")):
            return item.body
        key = "<<" if game.is_alias and isinstance(game.value, dict) else "name"
        is_flow = self._list.indent is None
        value = typed if game.is_alias else inline(game.value, is_flow)
        entry = typed if game.is_mapping else f"{key}: {value}"
        entry = f"{{{entry}}}" if is_flow else " " * (not typed) + entry
        return item.body[: game.start - 1] + entry + item.body[game.end - 1 :]


def _require_readable(text: str, file: str) -> None:
    problems = Problems()
    document.parse(text.replace("\r\n", "\n"), file, problems)
    for problem in problems:
        if problem.severity == "error":
            raise InputError(problem.place, problem.message, problem.hint)
