"""The content security policy, from hashes of a page's final bytes."""

import base64
import hashlib
import re

_INLINE = re.compile(r"<(script|style)\b([^>]*)>(.*?)</\1>", re.DOTALL)
_CHARSET = re.compile(r"<meta charset=[^>]*>")


def _hashes(html: str, tag: str) -> str:
    bodies = (m[3] for m in _INLINE.finditer(html) if m[1] == tag and "json" not in m[2])
    digests = (base64.b64encode(hashlib.sha256(body.encode()).digest()).decode() for body in bodies)
    return " ".join(f"'sha256-{digest}'" for digest in digests) or "'none'"


def with_policy(html: str) -> str:
    policy = (
        f"default-src 'none';script-src {_hashes(html, 'script')};"
        f"style-src {_hashes(html, 'style')};img-src 'self';manifest-src 'self';"
        "worker-src 'self';base-uri 'none';form-action 'none';require-trusted-types-for 'script'"
    )
    meta = f'<meta http-equiv=Content-Security-Policy content="{policy}">'
    return _CHARSET.sub(lambda match: match[0] + meta, html, count=1)
