"""Reads a catalogue, and the theme that it names, reporting every problem on the way."""

from dataclasses import dataclass
from pathlib import Path

from gamereel.base.problems import InputError, Place, Problems
from gamereel.base.site import DEFAULT_BUDGET_BYTES, Site, Text
from gamereel.base.theme import Theme
from gamereel.read.catalogue.fields import CATALOGUE
from gamereel.read.catalogue.games import GameReader, Kinds
from gamereel.read.catalogue.ids import with_ids
from gamereel.read.catalogue.translations import Translator
from gamereel.read.logo.reader import read_logo
from gamereel.read.text import as_file, decode, read_bytes
from gamereel.read.theme.derive import with_derived_colours
from gamereel.read.theme.locales import FALLBACK
from gamereel.read.theme.reader import ThemeReader
from gamereel.read.yaml import document
from gamereel.read.yaml.nodes import Fields, Items, Node, Scalar, is_blank
from gamereel.read.yaml.shapes import Record, attempt

DEFAULT_ICON = "reel"
_SMALLEST = "The smallest catalogue is one line: games: [Chess, Go]"
_LISTS = {".csv", ".tsv", ".xlsx", ".xls", ".ods", ".xml", ".md"}


@dataclass(frozen=True, slots=True)
class Reading:
    site: Site
    theme: Theme
    folders: tuple[Path, ...]  # all that it was read from


def read_catalogue(path: Path, problems: Problems, text: str | None = None) -> Reading | None:
    """The site and its theme, or None where there are errors. `text` stands in for the file."""
    top = _read_top(path, text, problems)
    settings = top.get("site") or Record(top.node)
    languages = settings.get("languages") or (FALLBACK,)
    typed_games: list[Record] = top.get("games", [])

    themes = ThemeReader(settings, path.parent, problems)
    builtins = {game.get("builtin") for game in typed_games}
    theme = with_derived_colours(themes.read(languages, builtins))
    translator = Translator(languages)
    kinds = Kinds(top.get("kinds", {}), translator, problems)
    reader = GameReader(theme, themes.cards, themes.shelf, kinds, translator, problems)
    games = with_ids([*filter(None, map(reader.read, typed_games))], languages, problems)

    def worded(setting: str) -> Text:
        if typed := settings.get(setting):
            return translator.complete(typed)
        return {code: theme.string(code, f"site.{setting}") for code in languages}

    title, description = worded("title"), worded("description")
    icon_place = settings.places.get("icon", top.node.place)
    icon = themes.shelf.get(settings.get("icon", DEFAULT_ICON), icon_place)
    logo = None
    if typed_logo := settings.get("logo"):
        logo = read_logo(typed_logo, settings.places["logo"], path.parent, problems)
    translator.report(problems)
    if not games and not problems.has_errors:
        problems.error(top.places.get("games", top.node.place), "There are no games.", _SMALLEST)
    if problems.has_errors or icon is None:
        return None

    site = Site(
        title=title,
        description=description,
        languages=languages,
        games=games,
        kinds=kinds.in_order(),
        icon=icon,
        place=Place(str(path), 1, 1),
        url=settings.get("url")
        and settings.get("url").removesuffix("/index.html").rstrip("/") + "/",
        budget=settings.get("budget", DEFAULT_BUDGET_BYTES),
        budget_place=settings.places.get("budget"),
        host=settings.get("host"),
        counter=settings.get("counter"),
        places=settings.places,
        tags=reader.tags.in_order(),
        extras=settings.get("extras"),
        logo=logo,
        suggest=settings.get("suggest"),
        headers=settings.get("headers", {}),
    )
    if site.headers and site.host in ("github", "gitlab"):
        hint = "Leave them out, or use another host."
        problems.warn(site.places["headers"], "This host sends no headers of yours.", hint)
    return Reading(site, theme, (*themes.layers, path.parent))


def _read_top(path: Path, text: str | None, problems: Problems) -> Record:
    place = Place(str(path))
    if path.suffix.lower() in _LISTS:
        hint = f'Turn it into one: gamereel import "{path}"'
        raise InputError(place, "This is a list of another kind, not a catalogue.", hint)
    data = read_bytes(path) if text is None else as_file(text, place)
    root: Node | None = document.parse(decode(data, place.file, problems), place.file, problems)
    if root is None or is_blank(root):
        raise InputError(place, "The file is empty.", _SMALLEST)
    if isinstance(root, Scalar):
        hint = f'{_SMALLEST}. For one name a line, run: gamereel import "{path}"'
        raise InputError(root.place, "This is plain text, not a catalogue.", hint)
    if isinstance(root, Items):  # a bare list can only be the games
        root = Fields([(Scalar("games", place=root.place), root)], place=root.place)
    top: Record = attempt(CATALOGUE, root, problems)
    for game in top.get("games", [])[:1]:
        if isinstance(game.node, Scalar) and game.node.place == top.places["games"]:
            hint = 'Start each game on a line of its own with "- ", or write: games: [Chess, Go]'
            problems.warn(game.node.place, "All of this was read as the name of one game.", hint)
    games = top.get("games", [])
    if len(games) > 1 and all(game.has_unknown_keys for game in games):
        hint = f'If this list was made for another site, run: gamereel import "{path}"'
        problems.warn(place, "Every game has a field that a catalogue lacks.", hint)
    return top
