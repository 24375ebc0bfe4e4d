"""The theme's strings for each language of a site. What a locale lacks comes from English."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from pathlib import Path
from typing import Any

from gamereel.base.bundled import DEFAULT_THEME
from gamereel.base.plurals import CATEGORIES
from gamereel.base.problems import Place, Problems, near_match, quoted
from gamereel.base.theme import TABLE, Theme
from gamereel.read.catalogue.texts import WORD
from gamereel.read.theme import layers
from gamereel.read.yaml.nodes import Fields, Node
from gamereel.read.yaml.shapes import attempt, distinct_entries, map_of

Tree = dict[str, Any]

FALLBACK = "en"
_RIGHT_TO_LEFT = {"ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi"}
_PLACEHOLDER = re.compile(r"\{\w+\}")


def read_strings(
    stack: Sequence[Path], languages: Sequence[str], place: Place, problems: Problems
) -> tuple[dict[str, Tree], dict[str, list[str]]]:
    """Each language's texts, and the keys that its locale lacks, where it has one."""
    paths = list(layers.files(stack, "locales", ".yaml"))

    def read(code: str, english: Tree) -> Tree:
        tree: Tree = {}
        for name in dict.fromkeys((code.partition("-")[0], code.casefold())):
            for path in paths:
                if path.stem.casefold() == name:
                    node = layers.load(path, problems)
                    tree = _merged(tree, _tree(node, english or tree, problems) if node else {})
        return tree

    english = read(FALLBACK, {})
    strings, gaps = {}, {}
    for code in languages:
        own = english if code == FALLBACK else read(code, english)
        is_rtl = code.partition("-")[0] in _RIGHT_TO_LEFT
        about = {"language": {"name": code, "direction": "rtl" if is_rtl else "ltr"}}
        strings[code] = _merged(_merged(english, about), own)
        if own:
            gaps[code] = list(_missing(english, own))
        else:
            _report_no_locale(code, place, problems)
    return strings, gaps


def report_gaps(
    theme: Theme, is_shown: Callable[[str], bool], place: Place, problems: Problems
) -> None:
    """`is_shown` tells by its dotted key whether a text is part of what is being made."""
    for code, keys in theme.gaps.items():
        if gaps := list(filter(is_shown, keys)):
            problems.warn(
                place,
                f"The locale {quoted(code)} lacks {len(gaps)} of its texts; they show in English.",
                f"Add {', '.join(gaps[:5])}{' …' if len(gaps) > 5 else ''} to locales/{code}.yaml.",
            )


def shown_on_the_site(theme: Theme, extras: Collection[str]) -> Callable[[str], bool]:
    """A page or a print has a group of texts, from which other templates borrow a few."""
    has_page = {"table_page": theme.table_path is not None, "tenzies": "tenzies" in theme.pages}
    unused = {"booklet", "qr", *(group for group, is_there in has_page.items() if not is_there)}
    of_extras = {f"{extra}.html" for extra in extras if extra != TABLE}
    borrowers = [
        one.text for name, one in theme.templates.items() if name in of_extras or not one.is_default
    ]
    return lambda key: key.partition(".")[0] not in unused or any(key in one for one in borrowers)


def _tree(node: Node, model: Tree, problems: Problems) -> Tree:
    """A locale file's texts, checked against the English ones in `model`."""
    if not isinstance(node, Fields):
        problems.error(node.place, "A group of texts belongs here.", 'Write "key: text" lines.')
        return {}
    tree: Tree = {}
    for key, value in distinct_entries(node, problems):
        expected = model.get(key.text)
        is_group = isinstance(expected, dict) and not _is_plural(expected)
        if is_group or (isinstance(value, Fields) and expected is None):
            tree[key.text] = _tree(value, expected or {}, problems)
        elif isinstance(value, Fields) and _has_forms(value):
            tree[key.text] = _forms(value, problems)
        elif (text := attempt(WORD, value, problems)) is not None:
            tree[key.text] = text
            _check_text(key.text, text, model, value.place, problems)
    return tree


def _is_plural(value: Any) -> bool:
    return isinstance(value, dict) and "other" in value


def _has_forms(node: Fields) -> bool:
    return any(form.text == "other" for form, _ in node.own)


def _forms(node: Fields, problems: Problems) -> Tree:
    for form, _ in node.own:
        if form.text not in CATEGORIES and not form.text.isdecimal():
            message = f"{quoted(form.text)} is not a plural form, so it is never shown."
            problems.warn(form.place, message, f"Use a number, or one of: {', '.join(CATEGORIES)}.")
    forms = map_of(WORD).read(node, problems)
    return {form: text for form, (text, _) in forms.items() if text}


def _check_text(key: str, text: str, model: Tree, place: Place, problems: Problems) -> None:
    if model and key not in model and (match := near_match(key, model)):
        problems.warn(place, f"No page uses the text {quoted(key)}.", f'Did you mean "{match}"?')
    if isinstance(model.get(key), str):
        wanted = set(_PLACEHOLDER.findall(model[key]))
        if unknown := set(_PLACEHOLDER.findall(text)) - wanted:
            hint = f"This text can use: {', '.join(sorted(wanted)) or 'none'}."
            problems.warn(place, f"{min(unknown)} is not filled in, and shows as typed.", hint)


def _merged(under: Tree, over: Tree) -> Tree:
    both = {**under, **over}
    for key, value in over.items():
        if isinstance(value, dict) and isinstance(under.get(key), dict) and not _is_plural(value):
            both[key] = _merged(under[key], value)
    return both


def _missing(english: Tree, own: Tree) -> Iterator[str]:
    for key, value in english.items():
        if isinstance(value, dict) and not _is_plural(value):
            yield from (f"{key}.{rest}" for rest in _missing(value, own.get(key, {})))
        elif key not in own and key != "direction":
            yield key


def _report_no_locale(code: str, place: Place, problems: Problems) -> None:
    problems.warn(
        place,
        f"There are no texts in {quoted(code)} yet, so buttons and labels are in English.",
        f"Copy {DEFAULT_THEME / 'locales' / 'en.yaml'} to "
        f"{Path(place.file).parent / 'locales' / code}.yaml, and translate it.",
    )
