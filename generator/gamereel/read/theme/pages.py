"""What a theme declares in theme.yaml and pages/*.yaml: its pages, colours and contrast pairs."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from gamereel.base.colour import CONTROL_CONTRAST, TEXT_CONTRAST
from gamereel.base.problems import BadValueError, Place, Problems, quoted, suggest
from gamereel.base.theme import PageSpec, Pair, Token
from gamereel.read.catalogue.colours import COLOUR_ENDS, TOKENS
from gamereel.read.catalogue.fields import GAME
from gamereel.read.catalogue.texts import WORD
from gamereel.read.theme import layers
from gamereel.read.theme.tokens import TypedTokens, page_tokens, replaced
from gamereel.read.yaml.shapes import Field, Record, Shape, attempt, list_of, record, typed

_RATIOS = {"text": TEXT_CONTRAST, "control": CONTROL_CONTRAST}
_NAME = re.compile(r"[a-z][a-z0-9-]*")


def _ratio(use: str) -> float:
    if use not in _RATIOS:
        raise BadValueError(f"{quoted(use)} is not a use of a colour.", suggest(use, _RATIOS))
    return _RATIOS[use]


def _path(path: str) -> str:
    if path != "./" and not _NAME.fullmatch(path.removesuffix("/")):
        raise BadValueError(f"{quoted(path)} cannot be a page's path.", "Write it like my-game/.")
    return "" if path == "./" else path.removesuffix("/") + "/"


_PAIR = record(
    "a contrast pair",
    Field("fore", WORD, "The token in front."),
    Field("back", WORD, "The token behind it."),
    Field("use", typed(_ratio), "text or control."),
)
_COLOURS = Field("colors", TOKENS, "Colour tokens.", ("colours",))
_CONTRAST = Field("contrast", list_of(_PAIR), "Pairs of tokens to check.")
_THEME = record(
    "a theme",
    Field("extends", WORD, "The theme that this one changes."),
    _COLOURS,
    _CONTRAST,
    Field("palette", list_of(COLOUR_ENDS), "Tile colours for games that name none."),
)
_PAGE = record(
    "a page",
    Field("path", typed(_path), "Its folder."),
    Field("template", WORD, "A file in templates/."),
    Field("styles", list_of(WORD), "Files in styles/, without .css."),
    Field("scripts", list_of(WORD), "Files in bundle/, without .js."),
    Field("essentials", list_of(WORD), "Parts that stay where a theme lists its own."),
    Field("parts", list_of(WORD), "Its optional parts."),
    Field("background", WORD, "The token for the browser's own bars."),
    _COLOURS,
    _CONTRAST,
    Field("card", GAME, "Its card in the list, which makes it a built-in game."),
)


@dataclass(slots=True)
class Declaration:
    """One file's fields over all layers. Colours and pairs add up; other fields are replaced."""

    values: dict[str, Any] = field(default_factory=dict)
    places: dict[str, Place] = field(default_factory=dict)
    colors: dict[str, Token] = field(default_factory=dict)
    pairs: list[Record] = field(default_factory=list)


def read_declarations(
    stack: Sequence[Path], problems: Problems
) -> tuple[Declaration, dict[str, Declaration]]:
    """What the theme declares for all pages, and for each."""
    common, pages = Declaration(), dict[str, Declaration]()
    for path in (layer / "theme.yaml" for layer in stack):
        if path.exists():
            _add(common, path, _THEME, problems)
    for path in layers.files(stack, "pages", ".yaml"):
        _add(pages.setdefault(path.stem.casefold(), Declaration()), path, _PAGE, problems)
    return common, pages


def _add(declaration: Declaration, path: Path, shape: Shape, problems: Problems) -> None:
    node = layers.load(path, problems)
    found = node and attempt(shape, node, problems)
    declaration.places[""] = Place(str(path), 1, 1)
    if found:
        declaration.values |= found.values
        declaration.places |= found.places
        declaration.pairs += found.get("contrast", [])
        tokens = found.get("colors", {})
        for name, (_, place) in tokens.items():
            if not _NAME.fullmatch(name):
                hint = "Use small letters, digits and hyphens."
                problems.error(place, f"{quoted(name)} cannot be the name of a colour.", hint)
        declaration.colors = replaced(declaration.colors, tokens, not layers.is_default(path))


def page_spec(
    name: str, page: Declaration, common: Declaration, colours: TypedTokens, problems: Problems
) -> PageSpec:
    tokens = page_tokens(common.colors, page.colors, colours)

    def is_known(key: str | None, place: Place) -> bool:
        if key not in tokens:
            problems.error(
                place, f"There is no colour {quoted(key or '')}.", suggest(key or "", tokens)
            )
        return key in tokens

    background = page.values.get("background", "page")
    is_known(background, page.places.get("background", page.places[""]))
    parts = [*page.values.get("essentials", []), *page.values.get("parts", [])]
    return PageSpec(
        name=name,
        path=page.values.get("path", f"{name}/"),
        template=page.values.get("template", f"{name}.html"),
        styles=tuple(page.values.get("styles", ["base"])),
        scripts=tuple(page.values.get("scripts", [])),
        parts=tuple(dict.fromkeys(parts)),
        background=background,
        colors=tokens,
        contrast=tuple(
            Pair(pair.get("fore"), pair.get("back"), pair.get("use", TEXT_CONTRAST))
            for pair in common.pairs + page.pairs
            if all(is_known(pair.get(side), pair.node.place) for side in ("fore", "back"))
        ),
    )
