"""Which elements of a web page are hidden, by their attributes or by the page's own styles."""

import re
from collections.abc import Mapping

import tinycss2

MAX_STYLE_LETTERS = 300_000

_STYLES = re.compile(r"<style\b([^<>]*+)>([^<]*+(?:<!--[^<]*+)?)", re.IGNORECASE)
_HIDES = re.compile(
    r"(?<![\w-])(?:display\s*:\s*none|visibility\s*:\s*(?:hidden|collapse))", re.IGNORECASE
)
# A selector's last part. One that is only a tag depends too much on what stands before it.
_TARGET = re.compile(r"(?:^|[\s>])(\w*+)([.#][\w-]++|:nth-child\(\d++\))$")
_USUAL_CLASSES = (".hidden", ".d-none", ".is-hidden")  # whose styles a saved page only links to
_BY_SCREEN = re.compile(r"\bd-(?:sm|md|lg|xl)-|\b(?:sm|md|lg|xl):")


class Hiding:
    def __init__(self, page: str) -> None:
        sheets = (style for about, style in _STYLES.findall(page) if "print" not in about)
        self._targets = {("", name) for name in _USUAL_CLASSES}
        styles = "\n".join(filter(_HIDES.search, sheets))[:MAX_STYLE_LETTERS]
        for rule in tinycss2.parse_stylesheet(styles, skip_comments=True):
            if rule.type == "qualified-rule" and _HIDES.search(tinycss2.serialize(rule.content)):
                selectors = tinycss2.serialize(rule.prelude).split(",")
                targets = (_TARGET.search(selector.strip()) for selector in selectors)
                self._targets |= {(one[1].lower(), one[2]) for one in targets if one}

    def hides(self, tag: str, about: Mapping[str, str], column: int) -> bool:
        """`column` is the element's, if it is a cell."""
        if "hidden" in about or _HIDES.search(about.get("style", "")):
            return True
        classes = about.get("class", "")
        names = [] if _BY_SCREEN.search(classes) else [f".{name}" for name in classes.split()]
        names += [f"#{about['id']}"] if "id" in about else []
        is_named = any({("", name), (tag, name)} & self._targets for name in names)
        return is_named or (tag in ("td", "th") and (tag, f":nth-child({column})") in self._targets)
