"""From the records under `games:` to Games, with their kinds, marks and built-in defaults."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from gamereel.base.fields import Value
from gamereel.base.marks import INITIAL, Mark
from gamereel.base.problems import Place, Problems, near_match, quoted, suggest
from gamereel.base.site import GAME_FIELDS, LINKS, Expansion, Game, Kind, Text, TileSettings
from gamereel.base.theme import Theme
from gamereel.read.catalogue.texts import TypedText
from gamereel.read.catalogue.translations import Translator
from gamereel.read.theme.layers import MarkShelf
from gamereel.read.yaml.nodes import Scalar, in_quotes
from gamereel.read.yaml.shapes import Record

# Looking for a slip compares a kind with each listed one. With thousands of both, that must end.
MAX_COMPARISONS = 10_000


class Kinds:
    """The kinds, or the tags, in use. Spellings that differ only in case or spacing are one."""

    def __init__(
        self,
        declared: Mapping[str, tuple[TypedText | None, Place]],
        translator: Translator,
        problems: Problems,
    ) -> None:
        self._translator = translator
        self._problems = problems
        self._declared = {
            _kind_id(name): label or TypedText({"": name}, place)
            for name, (label, place) in declared.items()
        }
        self._by_label = {
            _kind_id(text): id_
            for id_, label in self._declared.items()
            for text in label.by_language.values()
        }
        self._used: dict[str, Kind] = {}
        self._comparisons = 0

    def get(self, typed: TypedText, label: Text | None = None) -> Kind:
        name = self._translator.complete(typed)
        id_ = _kind_id(name[self._translator.languages[0]])
        id_ = id_ if id_ in self._declared else self._by_label.get(id_, id_)
        if id_ not in self._used:
            if id_ in self._declared:
                label = self._translator.complete(self._declared[id_])
            elif not label and (match := self._probably_meant(id_)):
                message = f'The kind {quoted(id_)} is not listed under "kinds".'
                self._problems.warn(typed.place, message, f"Did you mean {quoted(match)}?")
            self._used[id_] = Kind(id_, label or name)
        return self._used[id_]

    def _probably_meant(self, id_: str) -> str | None:
        self._comparisons += len(self._declared)
        is_worth_it = self._declared and self._comparisons <= MAX_COMPARISONS
        return near_match(id_, self._declared) if is_worth_it else None

    def in_order(self) -> tuple[Kind, ...]:
        ids = dict.fromkeys([*self._declared, *self._used])
        return tuple(self._used[id_] for id_ in ids if id_ in self._used)


def _kind_id(name: str) -> str:
    return "-".join(unicodedata.normalize("NFKC", name).casefold().rstrip(".").split()) or "-"


class GameReader:
    def __init__(
        self,
        theme: Theme,
        cards: Mapping[str, Record],
        shelf: MarkShelf,
        kinds: Kinds,
        translator: Translator,
        problems: Problems,
    ) -> None:
        self._theme = theme
        self._cards = cards
        self._shelf = shelf
        self._kinds = kinds
        self.tags = Kinds({}, translator, problems)
        self._translator = translator
        self._problems = problems

    def read(self, typed: Record) -> Game | None:
        builtin = typed.get("builtin")
        if builtin and builtin not in self._cards:
            message = f"There is no built-in game {quoted(builtin)}."
            self._problems.error(typed.places["builtin"], message, suggest(builtin, self._cards))
            return None
        records = [self._cards[builtin], typed] if builtin else [typed]
        values: dict[str, Any] = {key: v for one in records for key, v in one.values.items()}
        tile = self._tile(records)
        name = self._name(values)
        if name is None:
            if not ({"name", "builtin"} & typed.places.keys() or typed.has_unknown_keys):
                hint = 'Add "name: …". If this belongs to the game above, put a space for its "-".'
                self._problems.error(typed.node.place, "This game has no name.", hint)
            return None
        self._warn_of_glued_key(typed)
        given = {
            one.attribute: self._completed(one.value, values[one.key])
            for one in GAME_FIELDS
            if one.key in values and one.key not in ("name", "kind")
        }
        if "kind" in values:
            label = self._string(builtin, "kind") if "kind" not in typed.values else None
            given["kind"] = self._kinds.get(values["kind"], label)
        if text := self._string(builtin, "text"):
            given.setdefault("text", text)
        game = Game(
            id=values.get("id", ""),
            name=name,
            place=typed.node.place,
            link_places={key: typed.places[key] for key in LINKS if key in typed.places},
            tile=tile,
            builtin=builtin,
            **given,
        )
        if builtin:
            return replace(
                game, id=game.id or builtin, url=game.url or self._theme.pages[builtin].path
            )
        return game

    def _completed(self, sort: Value, value: Any) -> Any:
        """A value as a Game holds it, with its texts in every language."""
        if sort is Value.TAGS:
            return tuple({tag.id: tag for tag in map(self.tags.get, value)}.values())
        if sort is Value.TEXTS:
            complete = self._translator.complete
            return tuple(Expansion(complete(name), players) for name, players in value)
        return self._translator.complete(value) if isinstance(value, TypedText) else value

    def _name(self, values: Mapping[str, Any]) -> Text | None:
        if "name" in values:
            return self._translator.complete(values["name"])
        if builtin := values.get("builtin"):
            languages = self._translator.languages
            return self._string(builtin, "name") or dict.fromkeys(languages, builtin)
        return None

    def _string(self, builtin: str | None, key: str) -> Text | None:
        """A built-in game's own text, from the locale files."""
        if builtin is None:
            return None
        try:
            languages = self._translator.languages
            return {code: str(self._theme.string(code, f"{builtin}.{key}")) for code in languages}
        except (KeyError, TypeError):
            return None

    def _tile(self, records: list[Record]) -> TileSettings:
        values: dict[str, Any] = {}
        places: dict[str, Place] = {}
        for one in records:
            tile = one.get("tile")
            for key in (
                {"mark", "color"} & one.values.keys() & (tile.values.keys() if tile else set())
            ):
                lines = f"line {one.places[key].line} and line {tile.places[key].line}"
                message = f'"{key}" is given twice, on {lines}.'
                self._problems.error(one.places[key], message, 'Keep the one under "tile".')
            for part in filter(None, (one, tile)):
                values |= part.values
                places |= part.places
        return TileSettings(
            mark=self._mark(values["mark"], places["mark"]) if "mark" in values else None,
            color=values.get("color"),
            ink=values.get("ink"),
            dot=values.get("dot"),
            button=values.get("button"),
            button_place=places.get("button"),
        )

    def _mark(self, typed: str, place: Place) -> Mark | None:
        # A drawing of that name wins.
        if typed.casefold() == INITIAL.name and typed not in self._shelf:
            return INITIAL
        return self._shelf.get(typed, place)

    def _warn_of_glued_key(self, typed: Record) -> None:
        node = typed.node
        if isinstance(node, Scalar) and (match := re.match(r"(name|builtin):(\S.*)", node.text)):
            message = f"All of {quoted(node.text)} was read as a name."
            hint = f"Put a space after the colon: {match[1]}: {in_quotes(match[2])}"
            self._problems.warn(node.place, message, hint)
