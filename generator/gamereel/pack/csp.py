"""The content security policy, from hashes of a page's final bytes."""

import base64
import hashlib
import re
from collections.abc import Iterable

_INLINE = re.compile(r"<(script|style)\b([^>]*)>(.*?)</\1\s*>", re.DOTALL | re.IGNORECASE)
_DATA_BLOCK = re.compile(r"""\btype=["']?[\w/+]*json""", re.IGNORECASE)
# A policy counts only inside the head and for what follows it, whichever tags a template writes.
_OPENING = re.compile(
    r"(?:\s*<(?:!doctype|html|head|meta\s+charset)\b(?:\"[^\"]*\"|'[^']*'|[^>])*>)*", re.IGNORECASE
)
_RESTRICTIONS = "base-uri 'none';form-action 'none';require-trusted-types-for 'script'"
_NO_FRAMING = "frame-ancestors 'none'"  # which a <meta> cannot say

# For a config that outlives the build. The page's own <meta> adds the rest.
LASTING_POLICY = f"object-src 'none';{_RESTRICTIONS};{_NO_FRAMING}"
MAX_HEADER_CHARACTERS = 1900  # Cloudflare drops a line of more than 2,000


def integrity(data: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()


def with_policy(html: str, counter_origin: str | None = None) -> str:
    policy = _policy([html], counter_origin)
    meta = f'<meta http-equiv=Content-Security-Policy content="{policy}">'

    def after(opening: re.Match[str]) -> str:
        # Read in another encoding, a script would no longer match its hash.
        charset = "" if "<meta charset" in opening[0].lower() else "<meta charset=utf-8>"
        return opening[0] + charset + meta

    return _OPENING.sub(after, html, count=1)


def header_policy(pages: Iterable[str], counter_origin: str | None = None) -> str:
    """One policy for every path, since hosts disagree on how overlapping rules combine."""
    policy = f"{_policy(pages, counter_origin)};{_NO_FRAMING}"
    return policy if len(policy) <= MAX_HEADER_CHARACTERS else LASTING_POLICY


def _policy(pages: Iterable[str], counter_origin: str | None) -> str:
    hashes: dict[str, dict[str, None]] = {"script": {}, "style": {}}
    for html in pages:
        for tag, attributes, body in _INLINE.findall(html):
            if not _DATA_BLOCK.search(attributes):
                as_parsed = body.replace("\r\n", "\n").replace("\r", "\n")
                hashes[tag.lower()][f"'{integrity(as_parsed.encode())}'"] = None
    inline = "".join(f"{tag}-src {' '.join(found)};" for tag, found in hashes.items() if found)
    # The worker's downloads obey connect-src too.
    connect = f"'self' {counter_origin}" if counter_origin else "'self'"
    return (
        f"default-src 'none';{inline}img-src 'self';manifest-src 'self';worker-src 'self';"
        f"connect-src {connect};{_RESTRICTIONS}"
    )
