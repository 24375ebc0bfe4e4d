"""Turns a list of games into a tiny, installable page that picks one."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gamereel.api.booklet import booklet
    from gamereel.api.building import BuildResult, build
    from gamereel.api.importing import ImportResult, import_list
    from gamereel.api.qr import qr_cards
    from gamereel.api.updating import update_list
    from gamereel.base.problems import InputError

__version__ = "2.0.0"
__all__ = [
    "BuildResult",
    "ImportResult",
    "InputError",
    "booklet",
    "build",
    "import_list",
    "qr_cards",
    "update_list",
]

# Each is loaded when it is first used, so that the commands start quickly.
_HOMES = {
    "BuildResult": "api.building",
    "build": "api.building",
    "ImportResult": "api.importing",
    "import_list": "api.importing",
    "booklet": "api.booklet",
    "qr_cards": "api.qr",
    "update_list": "api.updating",
    "InputError": "base.problems",
}

if not TYPE_CHECKING:  # or a type checker would let any name pass

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'gamereel' has no attribute {name!r}")
        return getattr(import_module(f"gamereel.{_HOMES[name]}"), name)
