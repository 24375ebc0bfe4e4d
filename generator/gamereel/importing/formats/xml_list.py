"""XML: a BoardGameGeek collection, or any elements with a game's fields inside them."""

import re
from collections import Counter
from typing import Any
from xml.etree.ElementTree import Element, ParseError, fromstring
from xml.parsers.expat import ErrorString

from gamereel.base.problems import InputError, Place, quoted
from gamereel.importing.formats.grids.zipped_xml import attributes, local
from gamereel.importing.formats.nested import bgg
from gamereel.importing.formats.nested.lists import lists_in
from gamereel.importing.formats.nested.records import KEY, Record
from gamereel.importing.formats.other_files import USABLE
from gamereel.importing.formats.source import Source
from gamereel.importing.table import MAX_GAMES, ListFile, tidy, too_long

MAX_DEPTH = 8
MAX_VALUES = 500_000  # elements and attributes

_START = re.compile(r"\s*+<(?:\?xml|!doctype|items|boardgames|games|errors|message)\b", re.I)
_EXAMPLE = "Write it like <games><game><name>Chess</name></game></games>."
_AGAIN = "Download the collection from BoardGameGeek again."
# Escaped, HTML's entities pass the parser, and are read like those in any other format.
_NOT_XML_ENTITY = re.compile(r"&(?!(?:amp|lt|gt|quot|apos|#[0-9]+|#x[0-9a-fA-F]+);)")
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f]")


def identify(source: Source) -> bool:
    return source.is_like("xml", _START)


def extract(source: Source) -> ListFile:
    root, file = _parse(source), source.file
    tag = local(root.tag)
    if tag in ("errors", "error", "message"):
        said = quoted(tidy(" ".join(root.itertext())), 200)
        hint = f"BoardGameGeek answers so while it prepares an export. Wait a minute. {_AGAIN}"
        raise InputError(
            Place(file), f"This is no list, but the message {said}.", hint, "not-a-list"
        )
    if tag == "plays":
        message = "These are logged plays, not a collection."
        raise InputError(Place(file), message, "Export the collection instead.", "not-a-list")
    if tag in ("Workbook", "document"):
        raise InputError(Place(file), "This is a document saved as XML.", USABLE, "not-a-list")
    records = Counter(element.tag for element in root.iter() if len(element))
    if max([*map(len, root.iter()), *records.values()]) > MAX_GAMES:
        raise too_long(file)
    if bgg.is_collection(root):
        return bgg.collection(root, file)
    return lists_in(_value(root, 1), file, _EXAMPLE)


def _parse(source: Source) -> Element:
    text, file = source.text, source.file
    if (start := text.find("<!DOCTYPE")) >= 0:
        raise InputError(
            Place(file, text.count("\n", 0, start) + 1),
            "This XML has a DOCTYPE, whose entities could pull in other files, so it is not read.",
            "Remove the <!DOCTYPE …> and all that it declares, or export the list again.",
            "syntax",
        )
    if text.count("<") - text.count("</") + text.count('="') + text.count("='") > MAX_VALUES:
        raise source.too_large(f"{MAX_VALUES:,} elements and attributes")
    body = text.lstrip()
    try:
        return fromstring(_CONTROL.sub(" ", _NOT_XML_ENTITY.sub("&amp;", body)))
    except ParseError as error:
        line = error.position[0] + text.count("\n", 0, len(text) - len(body))
        message = f"This is not valid XML: {ErrorString(error.code)}."
        hint = "If the file was cut off or copied from a browser's window, save it again."
        raise InputError(Place(file, line), message, hint, "syntax") from None


def _value(element: Element, depth: int) -> Any:
    """An element as JSON would have it: attributes and children as keys, repeats as a list."""
    if not (len(element) or element.attrib) or depth > MAX_DEPTH:
        return element.text or ""
    children: dict[str, list[Any]] = {}
    for child in element:
        children.setdefault(local(child.tag), []).append(_value(child, depth + 1))
    if len(children) == 1:
        [(tag, values)] = children.items()
        if len(values) > 1 or depth == 1 or local(element.tag).startswith(tag[:-1] or tag):
            return values if depth == 1 or not element.attrib else attributes(element) | children
    value: Record = dict(attributes(element))
    value |= {tag: values if len(values) > 1 else values[0] for tag, values in children.items()}
    if (element.text or "").strip():
        value[KEY] = element.text
    return value
