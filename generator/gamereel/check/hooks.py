"""Whether a theme's templates still give the picker's script what it cannot do without."""

import re
from collections.abc import Mapping

from gamereel.base.output import Rendered
from gamereel.base.problems import Place, Problems
from gamereel.base.theme import PICKER, Theme

# Each hook: how it looks in a tag, the template that has it by default, and what fails without it.
REQUIRED = {
    "#draw": (r"""id\s*=\s*["']?draw["'\s>]""", "reel.html", "nothing can be drawn"),
    "#reel": (r"""id\s*=\s*["']?reel["'\s>]""", "reel.html", "no winner can be shown"),
    "[data-game]": (r"data-game[\s=>]", "cards.html", "there are no games to draw from"),
}
_NOT_MARKUP = re.compile(r"<!--.*?-->|<(script|style)\b.*?</\1", re.DOTALL | re.IGNORECASE)


def check_hooks(rendered: Rendered, theme: Theme, problems: Problems) -> None:
    """Warns of each hook that the picker lacks, at the template likely to blame."""
    page = theme.pages[PICKER]
    if PICKER not in page.scripts:
        _check_own_scripts(theme, problems)
        return
    own = {name for name, source in theme.templates.items() if not source.is_default}
    if not own:
        return
    markup = _NOT_MARKUP.sub("", rendered.pages[page.file])
    is_whole = True
    for hook, (attribute, home, loss) in REQUIRED.items():
        pattern = re.compile(rf"<[^<>]*\s{attribute}", re.IGNORECASE)
        if pattern.search(markup):
            continue
        is_whole = False
        # A template that has the hook is not at fault, but the one that should include it.
        suspects = [] if pattern.search(theme.templates[home].text) else [home]
        name = next((one for one in (*suspects, page.template, "base.html") if one in own), home)
        problems.warn(
            Place(theme.templates[name].file, 1),
            f"The page has no {hook}, so {loss}.",
            f"Put it back in {name}; the default theme's {home} shows how.",
        )
    if is_whole:
        _check_slots(rendered.left_out, theme, problems)


def _check_slots(left_out: Mapping[str, str], theme: Theme, problems: Problems) -> None:
    """A theme may do without a part, but should not lose one unawares."""
    for slot in dict.fromkeys(left_out.values()):
        parts = ", ".join(part for part, lacking in left_out.items() if lacking == slot)
        call = f'slot("{slot}")'
        usual = (name for name, one in theme.templates.items() if call in one.text)
        home = next(usual, theme.pages[PICKER].template).rpartition("/")[2]
        if theme.templates[home].is_default:  # then the page does not include it
            home = theme.pages[PICKER].template
        problems.warn(
            Place(theme.templates[home].file, 1),
            f"The page has no {call}, so it is without: {parts}.",
            f'Add {{{{ {call} }}}}, or leave them out of "parts" in pages/{PICKER}.yaml.',
        )


def _check_own_scripts(theme: Theme, problems: Problems) -> None:
    """A page's list of scripts replaces the default's, which whoever adds one may not expect."""
    page = theme.pages[PICKER]
    added = {name: one for name in page.scripts if not (one := theme.scripts[name]).is_default}
    is_default = all(theme.templates[name].is_default for name in (page.template, "reel.html"))
    if added and is_default and not any("draw" in one.text for one in added.values()):
        problems.warn(
            Place(next(iter(added.values())).file, 1),
            "This script has taken the place of the picker's own, so nothing can be drawn.",
            f"In pages/{PICKER}.yaml, write scripts: [catch-up, {PICKER}, install, "
            f"{', '.join(added)}].",
        )
