"""The files of a new site, and where they go."""

import json
from pathlib import Path

SCHEMA = Path("content/games.schema.json")
GITIGNORE = Path(".gitignore")
WORKFLOW = Path(".github/workflows/pages.yml")
LIST_WORKFLOW = Path(".github/workflows/list.yml")

SCHEMA_LINE = f"# yaml-language-server: $schema={SCHEMA.name}\n"
IGNORED = """\
/dist/
/.dist.*/
/.venv/
*.bak

# The lists that you import from may hold private columns, so they stay on your computer.
*.xlsx
*.xlsm
*.xls
*.ods
*.csv
*.tsv
*.xml
*.json
*.bgsplay
# These are no lists. Add a line like them for any other such file of your own.
!games.schema.json
!firebase.json
!vercel.json
!wrangler.json
!package.json
!package-lock.json
!sitemap.xml
!/.*/**/*.json
"""

_TEMPLATES = Path(__file__).with_name("templates")


def starter_catalogue() -> str:
    return SCHEMA_LINE + (_TEMPLATES / "games.yaml").read_text("utf-8")


def is_untouched_starter(path: Path) -> bool:
    """Git on Windows changes line ends by itself, so those do not count as an edit."""
    starter = starter_catalogue().encode()
    with path.open("rb") as file:
        return file.read(len(starter) * 2 + 1).replace(b"\r\n", b"\n") == starter


def workflow(source: str, path: Path = WORKFLOW) -> str:
    return (_TEMPLATES / path.name).read_text("utf-8").replace("@SOURCE@", as_value(source))


def as_value(source: str) -> str:
    """The shell gets `source` as a variable's value, and YAML as a quoted string."""
    # GitHub evaluates ${{ }} even inside quotes; this expression gives those very characters.
    return json.dumps(source.replace("${{", "${{ '${{' }}"), ensure_ascii=False)
