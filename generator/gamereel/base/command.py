"""What all commands agree on."""

from pathlib import Path

DONE, CHECK_FAILED, BAD_INPUT = 0, 1, 2  # exit codes
CATALOGUE = Path("content/games.yaml")  # where a site's catalogue is, unless it is named
