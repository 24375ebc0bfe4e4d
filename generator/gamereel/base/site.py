"""A catalogue once it is read."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date

from gamereel.base.fields import Value, declared, table_of
from gamereel.base.logo import Logo
from gamereel.base.marks import Mark
from gamereel.base.problems import Place

# A text by language. It holds every language of the site; gaps are filled when it is read.
Text = Mapping[str, str]

DEFAULT_BUDGET_BYTES = 30_000
MODES = ("free-for-all", "teams", "together")
LINKS = {"url": "link", "video": "video"}  # a game's addresses, and what messages call them
EXTRAS = ("history", "three", "present", "table")  # what a site can do without
# Apache and Vercel get a config file of their own; the others read _headers or need none.
HOSTS = ("apache", "vercel", "netlify", "cloudflare", "github", "gitlab", "nginx", "caddy")


@dataclass(frozen=True, slots=True)
class Range:
    low: int
    high: int | None  # None: open-ended, as in "2+"

    def __str__(self) -> str:
        if self.high is None:
            return f"{self.low}+"
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"


@dataclass(frozen=True, slots=True)
class TileSettings:
    """What the catalogue says about a tile. The build works out the rest."""

    mark: Mark | None = None
    color: tuple[str, str] | None = None
    ink: str | None = None
    dot: str | None = None
    button: str | None = None
    button_place: Place | None = None


@dataclass(frozen=True, slots=True)
class Paint:
    """The colours of a tile and of its game's button, each as #rrggbb."""

    light: str
    deep: str
    ink: str
    dot: str
    button: str


@dataclass(frozen=True, slots=True)
class Tile:
    paint: Paint
    mark: Mark | None  # None: the tile shows the initial
    initial: str = ""


@dataclass(frozen=True, slots=True)
class Kind:
    """A kind or a tag."""

    id: str
    label: Text


class Expansion(dict[str, str]):
    """Its name by language, which is a Text, and how many can play with it."""

    def __init__(self, name: Text, players: Range | None = None) -> None:
        super().__init__(name)
        self.players = players


@dataclass(frozen=True, slots=True)
class Game:
    """A new field goes at the end, since programs may pass the others by position."""

    id: str
    name: Text = declared(Value.TEXT, "The game's name, the only field that it needs.", "title")
    place: Place  # type: ignore[misc]  # mypy takes the declaration above for a default
    url: str | None = declared(Value.LINK, "Where to play it.", "link", default=None)
    link_places: Mapping[str, Place] = field(default_factory=dict)  # of `url` and `video`
    text: Text | None = declared(
        Value.TEXT, "One sentence on how it plays.", "description", is_reported=False, default=None
    )
    kind: Kind | None = declared(
        Value.KIND, "What kind of game it is. Each kind gets a filter.", "category", default=None
    )
    modes: tuple[str, ...] = declared(
        Value.MODES,
        "Who plays against whom: one mode or a list.",
        "modes",
        key="mode",
        is_reported=False,
        default=(),
    )
    account: bool = declared(
        Value.FLAG, "Whether playing needs an account.", is_reported=False, default=False
    )
    players: Range | None = declared(Value.PLAYERS, "How many can play.", default=None)
    minutes: Range | None = declared(Value.MINUTES, "How long it takes.", default=None)
    age: int | None = declared(Value.AGE, "The youngest age.", default=None)
    tile: TileSettings = TileSettings()
    builtin: str | None = None
    tags: tuple[Kind, ...] = declared(Value.TAGS, "Further words to filter by.", "tag", default=())
    best: tuple[int, ...] = declared(
        Value.HEADCOUNTS, "The headcounts that it is best with: 4, 3-4 or [2, 6].", default=()
    )
    weight: float | None = declared(
        Value.WEIGHT, "How hard it is: 1 to 5, light, medium or heavy.", "complexity", default=None
    )
    # In a list, this column may hold the name of whoever borrowed the game.
    where: Text | None = declared(
        Value.TEXT, "Where to find it.", "shelf", "location", imported="if asked", default=None
    )
    expansions: tuple[Expansion, ...] = declared(
        Value.TEXTS,
        "The expansions that are there too: names, or each a name and its players.",
        default=(),
    )
    rules: Text | None = declared(
        Value.PROSE, 'How to play: paragraphs, "1." steps and "-" bullets.', default=None
    )
    available: bool = declared(
        Value.FLAG,
        "No, while it is on loan or being repaired: it is listed and marked, but not drawn.",
        default=True,
    )
    added: date | None = declared(
        Value.DAY, "When it arrived. It is new for 60 days.", default=None
    )
    video: str | None = declared(Value.LINK, "A link to a video on how to play.", default=None)
    other_ids: tuple[str, ...] = ()  # what its id would be if another language came first

    def players_with(self, expansion: Expansion) -> Range | None:
        """An expansion's range, joined with the game's own where the two meet."""
        if not (self.players and expansion.players):
            return None
        first, second = sorted((self.players, expansion.players), key=lambda one: one.low)
        if first.high and first.high + 1 < second.low:
            return expansion.players
        return Range(first.low, first.high and second.high and max(first.high, second.high))


GAME_FIELDS = table_of(Game)


@dataclass(frozen=True, slots=True)
class Site:
    title: Text
    description: Text
    languages: tuple[str, ...]
    games: tuple[Game, ...]
    kinds: tuple[Kind, ...]  # those that have games, in the filter's order
    icon: Mark
    place: Place
    url: str | None = None  # ends in a slash
    budget: int = DEFAULT_BUDGET_BYTES
    budget_place: Place | None = None
    host: str | None = None
    counter: str | None = None
    places: Mapping[str, Place] = field(default_factory=dict)  # of the settings under `site:`
    tags: tuple[Kind, ...] = ()  # in order of appearance
    extras: tuple[str, ...] | None = None  # None: all of them
    suggest: str | None = None  # a mailto: or web address
    headers: Mapping[str, str] = field(default_factory=dict)  # the owner's own
    logo: Logo | None = None

    @property
    def language(self) -> str:
        """The default language."""
        return self.languages[0]
