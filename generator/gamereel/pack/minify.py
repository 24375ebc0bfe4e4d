"""Minifies a page's markup. Its scripts and styles come minified, and stay byte for byte."""

import re

import htmlmin

_BLOCK = (
    r"(?:!doctype|html|head|meta|link|title|style|script|body|header|main|footer|nav|section|div"
    r"|form|details|summary|dialog|canvas|h[1-6]|p|ul|ol|li|dl|dt|dd|table|tr|td|th|fieldset|legend)\b"
)
# White space beside a block's tag never shows. Between other tags it may part two words.
_AROUND_BLOCKS = re.compile(
    rf"\s*(<(script|style|pre|textarea)\b.*?</\2>|</?{_BLOCK}[^>]*>)\s*", re.DOTALL | re.ASCII
)


# htmlmin drops a lang attribute that repeats its parent's, but ours are what the styles select.
_LANG = re.compile("<(span|div) lang=")


def minify(html: str) -> str:
    minified: str = htmlmin.minify(
        _LANG.sub(r"<\1 kept-lang=", _AROUND_BLOCKS.sub(r"\1", html)),
        remove_comments=True,
        reduce_boolean_attributes=True,
        convert_charrefs=False,  # or "&amp;copy;" in an attribute turns into "©"
        pre_tags=("pre", "textarea", "title"),  # in a title, it drops spaces between entities
    )
    return minified.replace(" kept-lang=", " lang=")
