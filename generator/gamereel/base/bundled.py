"""Where the themes that come with gamereel are: inside the package, or in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
_IN_WHEEL = _PACKAGE / "_bundled"

BUNDLED = _IN_WHEEL if _IN_WHEEL.is_dir() else _PACKAGE.parents[1]
THEMES = BUNDLED / "themes"
DEFAULT_THEME = THEMES / "default"
