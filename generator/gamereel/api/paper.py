"""What the functions that make a page to print have in common."""

from collections.abc import Callable
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from gamereel.base.command import CATALOGUE
from gamereel.base.problems import InputError, Place, Problem, Problems, quoted
from gamereel.base.site import Site
from gamereel.read.catalogue.reader import Reading, read_catalogue
from gamereel.read.theme.locales import report_gaps
from gamereel.read.vocabulary.languages import language_named


@dataclass(frozen=True)
class PrintResult:
    html: str  # empty unless `ok`
    problems: tuple[Problem, ...]

    @property
    def ok(self) -> bool:
        return bool(self.html)


def printed(
    catalogue: str | PathLike[str] | None,
    text: str | None,
    group: str,
    render: Callable[[Reading, Problems], str],
) -> PrintResult:
    """`group` is that of the page's own texts in a locale."""
    problems = Problems()
    path = Path(catalogue or (CATALOGUE if text is None else CATALOGUE.name))
    try:
        reading = read_catalogue(path, problems, text)
        html = render(reading, problems) if reading else ""
        if reading and html:
            place = reading.site.places.get("languages", reading.site.place)
            report_gaps(reading.theme, lambda key: key.startswith(f"{group}."), place, problems)
    except InputError as error:
        problems.add(error.problem)
        html = ""
    return PrintResult(html, tuple(problems))


def site_language(typed: str, site: Site) -> str:
    """The site's own code for a language. "de" or "German" also names its "de-AT", unless it has
    a "de"."""
    wanted = (language_named(typed) or typed).strip().casefold().replace("_", "-")
    for code in sorted(site.languages, key=len):
        if wanted in (code.casefold(), code.partition("-")[0]):
            return code
    raise InputError(
        Place(f"--language {quoted(typed)}"),
        "This is not one of the site's languages.",
        f"Name one of {', '.join(site.languages)}, or add its code to site.languages.",
    )
