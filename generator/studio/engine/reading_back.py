"""The catalogue of a site that came without one, read from the cards of its page.

docs/theme-reference.md describes their markup. It does not name marks or colours.
"""

import re
from collections.abc import Callable, Iterator
from functools import cache
from itertools import chain
from xml.etree.ElementTree import Element

import yaml

from gamereel.base.bundled import DEFAULT_THEME
from gamereel.editing.catalogue import CatalogueText
from gamereel.importing.comparing import texts_in
from gamereel.read.catalogue.ids import slug
from studio.engine.forms import Plain
from studio.engine.markup import tree_of

Text = str | dict[str, str]

_FIGURE = re.compile(r"\d+(?:[–+-]\d*)?")
_HEADING = re.compile(r"h\d")
_BUILT_IN = {"tenzies/": "tenzies"}  # by the link to its page


def read_back(html: str) -> str | None:
    """None for a page without cards."""
    page, catalogue = tree_of(html), CatalogueText("")
    rules = {one.get("data-rules"): _text(one, _prose) for one in _having(page, "rules")}
    for card in _having(page, "game"):
        game = _game(card)
        if prose := rules.get(card.get("data-game") or next(texts_in(game.get("name")), "")):
            game["rules"] = prose
        if game.keys() & {"name", "builtin"}:
            catalogue.add_game(game)
    if not catalogue.games:
        return None
    if settings := _settings(page):
        catalogue.set_section("site", settings)
    if kinds := _kinds(page):
        catalogue.set_section("kinds", kinds)
    return catalogue.text


def _settings(page: Element) -> Plain:
    spoken = (one.get("lang") for one in page.iterfind(".//*[@lang]"))
    logo = _attribute(page.find(".//img[@id='logo']"), "src")
    return _filled(
        title=_text(page.find(".//h1")),
        description=_text(page.find(".//main/p")),
        languages=[*dict.fromkeys(filter(None, spoken))],
        logo=not logo.startswith("data:") and logo,
        url=_attribute(page.find(".//link[@rel='canonical']"), "href"),
    )


def _kinds(page: Element) -> dict[str, Text]:
    """In the order of their filters."""
    labelled = ((one, fact) for fact in ("filter", "kind") for one in _having(page, fact))
    return {id_: _text(one) for one, fact in labelled if (id_ := one.get(f"data-{fact}"))}


def _game(card: Element) -> Plain:
    headings = (one for one in card.iter() if _HEADING.fullmatch(one.tag))
    heading = next(chain(_having(card, "name"), headings), None)
    link = _attribute(card.find(".//a"), "href")
    if link in _BUILT_IN:
        return {"builtin": _BUILT_IN[link]}
    name, id_ = _text(heading), card.get("data-game")
    kind, kind_id = _text(_first(card, "kind")), _fact(card, "kind")
    return _filled(
        name=name,
        id=id_ != slug(next(texts_in(name), "")) and id_,
        url=link,
        text=_text(card.find(".//p")),
        kind=kind if isinstance(kind, str) else kind_id,
        mode=[one.get("data-mode") for one in _having(card, "mode")],
        account=_first(card, "account") is not None and "yes",
        players=_figure(card, "players"),
        minutes=_figure(card, "minutes"),
        age=_figure(card, "age").rstrip("+-"),
        tags=[_text(one) for one in _having(card, "tag")],
        best=_fact(card, "best").split(),
        weight=_fact(card, "weight"),
        where=_text(_first(card, "where"), _place),
        expansions=[_expansion(one) for one in _having(card, "expansion")],
        available=_first(card, "out") is not None and "no",
        added=_fact(card, "added"),
        video=_fact(card, "video"),
    )


def _expansion(element: Element) -> Text | Plain:
    name, seats = _text(element), element.get("data-seats")
    return {"name": name, "players": seats} if seats else name


def _figure(card: Element, fact: str) -> str:
    element = _first(card, fact)
    found = element is not None and _FIGURE.search(_fact(card, fact) or _words(element))
    return found[0].replace("–", "-") if found else ""


def _words(element: Element) -> str:
    return "".join(element.itertext()).strip()


def _text(element: Element | None, read: Callable[[Element], str] = _words) -> Text:
    if element is None:
        return ""
    texts = {one.attrib["lang"]: read(one) for one in element.iterfind(".//*[@lang]")}
    if len(set(texts.values())) > 1:
        return texts
    return next(iter(texts.values())) if texts else read(element)


def _prose(element: Element) -> str:
    blocks = []
    for block in element.iter():
        if block.tag == "p":
            blocks.append(_words(block))
        elif block.tag == "ul":
            blocks.append("\n".join(f"- {_words(item)}" for item in block))
        elif block.tag == "ol":
            start = block.get("start", "")
            steps = enumerate(block, int(start) if start.isdecimal() else 1)
            blocks.append("\n".join(f"{number}. {_words(item)}" for number, item in steps))
    return "\n\n".join(blocks)


def _place(element: Element) -> str:
    words = _words(element)
    return min((words.removeprefix(label) for label in _place_labels()), key=len)


@cache
def _place_labels() -> set[str]:
    """What a card puts before a bare place, such as "Shelf: "."""
    files = DEFAULT_THEME.glob("locales/*.yaml")
    cards = [yaml.load(file.read_bytes(), yaml.BaseLoader)["card"] for file in files]
    return {card[key].partition("{")[0] for card in cards for key in ("shelf", "where")}


def _having(within: Element, fact: str) -> Iterator[Element]:
    attribute = f"data-{fact}"
    return (one for one in within.iter() if attribute in one.attrib)


def _first(card: Element, fact: str) -> Element | None:
    return next(_having(card, fact), None)


def _fact(card: Element, fact: str) -> str:
    return _attribute(_first(card, fact), f"data-{fact}")


def _attribute(element: Element | None, name: str) -> str:
    return "" if element is None else element.get(name, "")


def _filled(**fields: object) -> Plain:
    return {key: value for key, value in fields.items() if value}
