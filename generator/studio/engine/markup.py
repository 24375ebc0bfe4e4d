"""A built page as a tree of elements."""

from html.parser import HTMLParser
from xml.etree.ElementTree import Element, SubElement

_WITHOUT_END = ("br", "img", "input", "link", "meta")
_ENDING_A_PARAGRAPH = ("div", "ol", "p", "ul")  # a minifier may leave out the </p> before them
_MOST_LEVELS = 100


def tree_of(html: str) -> Element:
    reader = _TreeReader()
    try:
        reader.feed(html)
    except AssertionError:  # how the parser refuses a broken <![ … ]>
        return Element("")
    return reader.opened[0]


class _TreeReader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.opened = [Element("")]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _ENDING_A_PARAGRAPH:
            self.handle_endtag("p")
        element = SubElement(self.opened[-1], tag, {key: value or "" for key, value in attrs})
        if tag not in _WITHOUT_END and len(self.opened) < _MOST_LEVELS:
            self.opened.append(element)

    def handle_endtag(self, tag: str) -> None:
        if levels := [level for level, one in enumerate(self.opened) if one.tag == tag]:
            del self.opened[levels[-1] :]

    def handle_data(self, data: str) -> None:
        parent = self.opened[-1]
        if len(parent):
            parent[-1].tail = (parent[-1].tail or "") + data
        else:
            parent.text = (parent.text or "") + data
