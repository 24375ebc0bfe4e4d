"""The headers and types that every host is told to send."""

HSTS_S = 365 * 24 * 3600
MANIFEST_TYPE = "application/manifest+json"
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".webmanifest": MANIFEST_TYPE,
    ".svg": "image/svg+xml",
    ".png": "image/png",
}
TEXT_SUFFIXES = (".html", ".js", ".svg", ".webmanifest")  # these get a .br and a .gz
# A comment in each server's config.
ALWAYS_SEND_WORKER = "A new sw.js has the old one's size, and some uploads keep its date too."


def site_headers(policy: str, counts_directly: bool = False) -> dict[str, str]:
    return {
        "Content-Security-Policy": policy,
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
        "Permissions-Policy": "camera=(), microphone=(), geolocation=(), payment=(), usb=()",
        "Cross-Origin-Opener-Policy": "same-origin",
        # Under require-corp, a counter's answer is an error unless the counter opts in.
        "Cross-Origin-Embedder-Policy": "credentialless" if counts_directly else "require-corp",
        "Cross-Origin-Resource-Policy": "same-origin",
        # Without includeSubDomains: the rest of the domain is not ours to decide on.
        "Strict-Transport-Security": f"max-age={HSTS_S}",
        # No file's name changes with its content. Repeat visits come from the worker anyway.
        "Cache-Control": "no-cache",
    }
