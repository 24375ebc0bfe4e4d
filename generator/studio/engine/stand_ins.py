"""Stands in for the native code that a build needs, mostly with its WebAssembly relatives."""

import sys
from importlib import import_module
from types import ModuleType

import yaml

from studio.engine.parser_cache import CachingLoader

# Every dependency of gamereel that requirements.txt leaves out.
REPLACED = ("brotli", "cairosvg")
NOT_NEEDED = ("resvg-py", "watchfiles")  # another painter, and `gamereel serve`


def install() -> None:
    native, ffi = import_module("js"), import_module("pyodide.ffi")

    def compress(data: bytes, mode: int = 0, quality: int = 11) -> bytes:
        return bytes(native.brotli(ffi.to_js(data), quality).to_bytes())

    def svg2png(bytestring: bytes, output_width: int, output_height: int) -> bytes:
        return bytes(native.png(bytestring.decode(), output_width).to_bytes())

    _provide("brotli", compress=compress, MODE_TEXT=1)
    _provide("cairosvg", svg2png=svg2png)
    vars(yaml).update(CBaseLoader=CachingLoader)


def _provide(name: str, **members: object) -> None:
    sys.modules[name] = ModuleType(name)
    vars(sys.modules[name]).update(members)
