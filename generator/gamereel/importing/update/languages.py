"""The site's languages, which grow with the list's."""

from gamereel.editing.catalogue import CatalogueText
from gamereel.importing.update.comparison import Comparison
from gamereel.importing.update.slots import language_code
from gamereel.read.theme.locales import FALLBACK


def site_languages(catalogue: CatalogueText) -> list[str]:
    typed = catalogue.settings.get("languages") or FALLBACK
    names = typed if isinstance(typed, list) else str(typed).split(",")
    return [language_code(str(name).strip()) for name in names]


def add_languages(catalogue: CatalogueText, sides: Comparison) -> list[str]:
    """Only those that are new to the list, so that one which the owner took out stays out."""
    is_unset = not sides.games and "languages" not in catalogue.settings
    shown = [] if is_unset else site_languages(catalogue)
    known = {slot.partition(".")[2] for slot in sides.record.layout.headings}
    known.update(shown, (code.partition("-")[0] for code in shown))
    new = [code for code in sides.found.languages if code not in known]
    if new:
        catalogue.set_setting("languages", [*shown, *new])
    return new
