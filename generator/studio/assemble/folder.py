"""The files of the studio's folder."""

import base64
import gzip
import hashlib
import io
import json
import os
import re
from collections.abc import Iterator
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from studio.assemble import ROOT, STUDIO
from studio.assemble.licences import licences
from studio.assemble.tools import run

THEME = ROOT / "themes" / "default"
SAMPLE = ROOT / "content" / "games.yaml"
BROWSERS = "chrome111,firefox121,safari16.4"
# Python runs in a worker made from a blob, since only such a worker inherits a <meta>'s policy.
POLICY = (
    "default-src 'none';script-src {script} 'wasm-unsafe-eval';style-src {style};"
    "img-src 'self' data:;connect-src 'self';frame-src 'self';worker-src 'self' blob:;"
    "base-uri 'none';form-action 'none';require-trusted-types-for 'script'"
)


def studio_files(tools: Path) -> dict[str, bytes]:
    """By their paths in the folder."""
    files, listed = {}, {}
    for name, data in _parts(tools).items():
        digest = hashlib.sha256(data).hexdigest()
        # The suffix keeps hosts from declaring an encoding, or from adding one.
        path = f"parts/{name}-{digest[:10]}.bin"
        files[path] = data
        listed[name] = {"path": path, "bytes": len(data), "sha256": digest}
    frame = _filled("frame/index.html", script=_bundled(tools, "frame/main.ts"))
    frames = [f"preview/{path}" for path in _page_paths()]
    contents = json.dumps({"parts": listed, "frames": frames})
    sample = json.dumps(SAMPLE.read_text("utf-8"))
    constants = (f"--define:CONTENTS={contents}", f"--define:SAMPLE={sample}")
    script = _bundled(tools, "page/main.ts", *constants)
    style = _bundled(tools, "styles/main.css")
    policy = POLICY.format(script=_hash(script), style=_hash(style))
    return {
        **files,
        **{f"{path}index.html": frame for path in frames},
        "index.html": _filled("page/index.html", policy=policy, style=style, script=script),
        "sw.js": _bundled(tools, "offline/main.ts").encode(),
        "favicon.svg": (STUDIO / "page" / "favicon.svg").read_bytes(),
        "licences.txt": licences(tools).encode(),
    }


def _parts(tools: Path) -> dict[str, bytes]:
    """Compressed here, since a bare host would not. Browsers unpack gzip; brotli brings its own."""
    node_only = (f"--external:{name}" for name in ("node:*", "ws", "fs", "path"))
    gzipped = {
        "worker": _bundled(tools, "worker/main.ts", "--format=esm", *node_only).encode(),
        "brotli": (tools / "node_modules/brotli-wasm/pkg.web/brotli_wasm_bg.wasm").read_bytes(),
        "gamereel": _package(),
    }
    return {
        **{name: gzip.compress(data, mtime=0) for name, data in gzipped.items()},
        **{name: (tools / f"{name}.br").read_bytes() for name in ("python", "library", "resvg")},
    }


def _package() -> bytes:
    """gamereel, its theme, the sample and the studio's engine, laid out as in the repository."""
    archive = io.BytesIO()
    with ZipFile(archive, "w") as package:
        for path in sorted(_package_files()):
            package.writestr(ZipInfo(path.relative_to(ROOT).as_posix()), path.read_bytes())
    return archive.getvalue()


def _package_files() -> Iterator[Path]:
    yield from (STUDIO / "__init__.py", SAMPLE)
    sources = (THEME / "scripts", THEME / "styles")  # the theme's bundle/ holds them minified
    for folder in (ROOT / "generator" / "gamereel", STUDIO / "engine", THEME):
        for path in folder.rglob("*"):
            is_source = any(map(path.is_relative_to, sources))
            if path.is_file() and "__pycache__" not in path.parts and not is_source:
                yield path


def _page_paths() -> Iterator[str]:
    """A page that names no path lies under its own name."""
    for page in sorted(THEME.glob("pages/*.yaml")):
        named = re.search(r"(?m)^path: (\S+)", page.read_text("utf-8"))
        yield named[1].removeprefix("./") if named else f"{page.stem}/"


def _bundled(tools: Path, source: str, *options: str) -> str:
    modules = tools / "node_modules"
    common = ("--bundle", "--minify", "--charset=utf8", f"--target={BROWSERS}")
    # brotli-wasm exports no path to its plain module for the web.
    alias = f"--alias:brotli-wasm={modules}/brotli-wasm/pkg.web/brotli_wasm.js"
    command = [str(modules / ".bin" / "esbuild"), source, *common, alias, *options]
    return run(command, STUDIO, {**os.environ, "NODE_PATH": str(modules)}).decode().strip()


def _filled(template: str, **values: str) -> bytes:
    text = (STUDIO / template).read_text("utf-8")
    return re.sub(r"\{\{ (\w+) \}\}", lambda found: values[found[1]], text).encode()


def _hash(inline: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(inline.encode()).digest()).decode()}'"
