"""The files in the output folder that tell a host what to send."""

import json
from collections.abc import Mapping

from gamereel.base.counter import beacon_address
from gamereel.base.site import Site
from gamereel.pack.apache import htaccess
from gamereel.pack.headers import MANIFEST_TYPE

_MANIFEST_PATH = "/manifest.webmanifest"


def host_files(site: Site, headers: Mapping[str, str]) -> dict[str, bytes]:
    files = {"_headers": _headers_file(headers), ".nojekyll": ""}
    if site.host == "apache":
        files[".htaccess"] = htaccess(headers, site.counter)
    if site.host == "vercel":
        files["vercel.json"] = _vercel_json(site, headers)
    return {name: text.encode() for name, text in files.items()}


def _headers_file(headers: Mapping[str, str]) -> str:
    """No header is in two rules: Netlify would take one value, and Cloudflare would join them."""
    lines = "".join(f"  {name}: {value}\n" for name, value in headers.items())
    return f"/*\n{lines}{_MANIFEST_PATH}\n  Content-Type: {MANIFEST_TYPE}\n"


def _vercel_json(site: Site, headers: Mapping[str, str]) -> str:
    def rule(source: str, values: Mapping[str, str]) -> dict[str, object]:
        return {"source": source, "headers": [{"key": k, "value": v} for k, v in values.items()]}

    config: dict[str, object] = {
        "trailingSlash": True,  # or /tenzies would be served as it is, and its links would miss
        "headers": [rule("/(.*)", headers), rule(_MANIFEST_PATH, {"Content-Type": MANIFEST_TYPE})],
    }
    if site.counter:
        config["rewrites"] = [{"source": f"/{beacon_address(site)}", "destination": site.counter}]
    return json.dumps(config, indent=2) + "\n"
