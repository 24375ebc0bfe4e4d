"""A page's stamp: an id from its content, by which a copy is known to be current and complete."""

import hashlib
import re

STAMP_DIGITS = 10
_STAMP = re.compile(r"<template id=(v[0-9a-f]+)></template>")


def fingerprint(*parts: bytes) -> str:
    digests = b"".join(hashlib.sha256(part).digest() for part in parts)
    return hashlib.sha256(digests).hexdigest()[:STAMP_DIGITS]


def appended(html: str, addition: str) -> str:
    """With `addition` last in the body, whether or not the template closes that."""
    closing = re.search(r"(?:\s*</(?:body|html)>)*\s*\Z", html[-100:], re.IGNORECASE)
    end = len(html) - len(closing[0] if closing else "")
    return html[:end] + addition + html[end:]


def with_stamp(html: str) -> str:
    """The stamp comes last, so that a page that is cut short has none."""
    return appended(html, f"<template id=v{fingerprint(html.encode())}></template>")


def stamp_of(html: str) -> str:
    stamp: str = _STAMP.findall(html)[-1]
    return stamp
