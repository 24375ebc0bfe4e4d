"""Contrast of every game's button, and of every pair of colours that the theme declares."""

from collections.abc import Iterator, Sequence

from gamereel.base.colour import TEXT_CONTRAST, contrast, format_ratio, nearest_passing
from gamereel.base.problems import Problem, Problems, quoted
from gamereel.base.site import Site, Tile
from gamereel.base.theme import SCHEMES, PageSpec, Pair, Theme

MIN_VISIBLE_MARK = 1.5  # a mark is a picture, so this only warns


def check_contrast(site: Site, theme: Theme, tiles: Sequence[Tile], problems: Problems) -> bool:
    found = list(_tile_problems(site, tiles))
    for page in theme.pages.values():
        found += _page_problems(page)
    for problem in found:
        problems.add(problem)
    return all(problem.severity == "warning" for problem in found)


def _tile_problems(site: Site, tiles: Sequence[Tile]) -> Iterator[Problem]:
    for game, tile in zip(site.games, tiles, strict=True):
        paint, name = tile.paint, game.name[site.language]
        ratio = contrast(paint.ink, paint.button)
        if ratio < TEXT_CONTRAST:
            nearby = nearest_passing(paint.button, [(paint.ink, TEXT_CONTRAST)])
            yield Problem(
                "error",
                game.tile.button_place or game.place,
                f"The button of {quoted(name)} is hard to read: {paint.ink} on {paint.button} has "
                f"a contrast of {format_ratio(ratio, TEXT_CONTRAST)}:1, and text needs 4.5:1.",
                f'Write button: "{nearby}", or leave it out to have it worked out.',
            )
        if max(contrast(paint.ink, end) for end in (paint.light, paint.deep)) < MIN_VISIBLE_MARK:
            message = f"The mark of {quoted(name)} is hardly visible: {paint.ink} on {paint.deep}."
            yield Problem("warning", game.place, message, 'Change "ink", or leave it out.')


def _page_problems(page: PageSpec) -> Iterator[Problem]:
    for pair in page.contrast:
        fore, back = page.colors[pair.fore], page.colors[pair.back]
        # The colour to change is the one that the user set.
        culprit = pair.back if back.custom and not fore.custom else pair.fore
        is_uniform = (fore.light, back.light) == (fore.dark, back.dark)
        for scheme in SCHEMES[:1] if is_uniform else SCHEMES:
            ratio = contrast(fore.under(scheme), back.under(scheme))
            if ratio < pair.ratio:
                yield Problem(
                    "error",
                    page.colors[culprit].place,
                    f"{pair.fore} ({fore.under(scheme)}) on {pair.back} ({back.under(scheme)}) has "
                    f"a contrast of {format_ratio(ratio, pair.ratio)}:1"
                    f"{'' if is_uniform else f' in {scheme} mode'}, and needs {pair.ratio:g}:1.",
                    _suggestion(page, culprit, pair),
                )


def _suggestion(page: PageSpec, name: str, failed: Pair) -> str:
    """A colour near `name` that passes all of its pairs, or at least the one that failed."""
    token = page.colors[name]

    def nearby(scheme: str, pairs: Sequence[Pair]) -> str | None:
        others = {
            (p.back if p.fore == name else p.fore, p.ratio)
            for p in pairs
            if name in (p.fore, p.back)
        }
        needs = [
            (page.colors[other].under(scheme), ratio)
            for other, ratio in others
            if other != f"on-{name}" or page.colors[other].custom  # else it follows by itself
        ]
        return nearest_passing(token.under(scheme), needs)

    light, dark = (nearby(scheme, page.contrast) or nearby(scheme, [failed]) for scheme in SCHEMES)
    value = f'"{light}"' if light == dark else f'{{light: "{light}", dark: "{dark}"}}'
    return f"This passes: {name}: {value}"
