"""The settings under `site:`."""

import contextlib
import re

from gamereel.base.problems import BadValueError, Problems, quoted, suggest
from gamereel.base.site import EXTRAS, HOSTS
from gamereel.read.catalogue import values
from gamereel.read.catalogue.colours import TOKENS
from gamereel.read.catalogue.headers import HEADERS
from gamereel.read.catalogue.texts import TEXT, WORD, parse_language
from gamereel.read.vocabulary.languages import language_named
from gamereel.read.yaml.nodes import Node
from gamereel.read.yaml.shapes import (
    Field,
    Shape,
    list_of,
    one_line,
    record,
    typed,
)

MARK = typed(str, **{"$ref": "#/definitions/mark"})
_MAIL = re.compile(r"(?:mailto:)?([^\s@:/?<>]+@[^\s@:/?<>]+\.[^\s@:/?<>]+(?:\?.*)?)", re.IGNORECASE)
_NO_EXTRAS = {"none", "no", "off", "false"}


def _language_codes(typed: str) -> list[str]:
    """Several may stand in one line, and a language's name may have a space in it."""
    parts = filter(str.strip, re.split("[,;、，]", typed))
    whole = (
        [part] if " " in part.strip() and language_named(part) else part.split() for part in parts
    )
    return [parse_language(word) for words in whole for word in words]


def _languages(node: Node, problems: Problems) -> tuple[str, ...]:
    groups = list_of(typed(_language_codes)).read(node, problems)
    return tuple(dict.fromkeys(code for group in groups for code in group))


def _host(text: str) -> str:
    name = re.sub(r"[\s_-]*pages$", "", text.casefold())
    if name not in HOSTS:
        raise BadValueError(f"{quoted(text)} is not a known host.", suggest(name, HOSTS))
    return name


def _counter(node: Node, problems: Problems) -> str:
    address = values.parse_web_address(one_line(node, problems))
    if not address.endswith("/count"):
        meant = address.rstrip("/").removesuffix(".js").removesuffix("/count") + "/count"
        message = 'This address does not end in "/count", so GoatCounter would count nothing.'
        problems.warn(node.place, message, f"Write: counter: {meant}")
    return address


def _extras(node: Node, problems: Problems) -> tuple[str, ...]:
    def names(text: str) -> set[str]:
        found = set(re.findall(r"[^,\s]+", text.casefold())) - _NO_EXTRAS
        for name in sorted(found - set(EXTRAS)):
            raise BadValueError(f"{quoted(name)} is not an extra.", suggest(name, EXTRAS))
        return found

    wanted = set().union(*list_of(typed(names)).read(node, problems))
    return tuple(name for name in EXTRAS if name in wanted)


def _suggest(text: str) -> str:
    if mail := _MAIL.fullmatch(text):
        return "mailto:" + mail[1].replace(" ", "%20")
    with contextlib.suppress(BadValueError):
        if (link := values.parse_link(text)).startswith(("https://", "http://")):
            return link
    hint = "Write it like mailto:club@example.org or https://example.org/form."
    raise BadValueError(f"{quoted(text)} is neither an email address nor a form's link.", hint)


SITE_KEYS = (
    Field("title", TEXT, "The headline, and the name of the installed app.", ("name",)),
    Field("description", TEXT, "The line under the headline.", ("text",)),
    Field(
        "languages",
        Shape(_languages, list_of(WORD).schema),
        "Language codes. The first is the default.",
        ("language",),
    ),
    Field("url", typed(values.parse_web_address), "The site's address, for link previews."),
    Field(
        "budget",
        typed(values.parse_size, type=["string", "integer"], examples=["30 KB"]),
        "The most that each page may weigh, compressed.",
    ),
    Field("theme", WORD, "A theme's name, or a folder that overrides it file by file."),
    Field("colors", TOKENS, "Colours of the theme to replace, such as accent.", ("colours",)),
    Field("icon", MARK, "The mark on the app's icon."),
    Field("host", typed(_host, enum=list(HOSTS)), "Also write this host's config file."),
    Field("counter", Shape(_counter, WORD.schema), "A GoatCounter /count address."),
    Field("headers", HEADERS, "Further headers for the host to send."),
    Field("logo", WORD, "An SVG or PNG file beside the catalogue."),
    Field("suggest", typed(_suggest), "Where visitors suggest a game: an email address or a form."),
    Field(
        "extras",
        Shape(_extras, list_of(typed(str, enum=list(EXTRAS))).schema),
        "The optional parts of the site. By default, all of them.",
    ),
)
SITE = record("the site", *SITE_KEYS, alone="title")
