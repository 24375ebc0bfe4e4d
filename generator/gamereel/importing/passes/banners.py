"""Rows that only name the kind of the games below them, such as "PARTY GAMES"."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from gamereel.importing.meanings import is_kind, is_private_section
from gamereel.importing.outcomes import ABOVE_HEADER, HEADER_AGAIN, SECOND_TABLE
from gamereel.importing.shaped import Shaped
from gamereel.importing.table import BANNER, GROUP, Row
from gamereel.read.vocabulary.known import is_known_game
from gamereel.read.vocabulary.wording import answer

MIN_GAMES_A_BANNER = 2
MAX_BANNERS = 200

_DECORATED = re.compile(r".*[:：]|[-=*#—_~]{2,}.*\w.*")
_NUMBERING = re.compile(r"\W*(?:id|n[or°º]?)?\W*", re.IGNORECASE)
_OUTSIDE = (ABOVE_HEADER, HEADER_AGAIN, SECOND_TABLE)
_ORNAMENTS = " :：-=*#—_~"

Texts = dict[int, str]  # by a row's place


def without_merged_rows(table: Shaped) -> Shaped:
    """A lone cell that is merged across the table is no game."""

    def marked(row: Row) -> Row:
        merged = [cell.text for cell in row.cells if cell.across > 1] if not row.skip else []
        return replace(row, skip=BANNER, name=merged[0]) if merged and row.filled == 1 else row

    return replace(table, rows=tuple(map(marked, table.rows))) if table.is_typed else table


def with_banners_as_kinds(table: Shaped) -> Shaped:
    if table.bullets or len(table.labels) < 2:
        return table
    rows = _body(table)
    banners, is_sure = _banners(rows, table)
    if not banners or (not is_sure and table.wishes.get("kind") == ()):
        return table
    kinds = {at: _as_kind(text) for at, text in banners.items()}
    unsure = () if is_sure else tuple(replace(rows[at], name=banners[at]) for at in banners)
    for at, kind in kinds.items():
        rows[at] = replace(rows[at], skip=rows[at].skip or GROUP, name=kind)
    return replace(_with_kinds(table, rows, kinds), unsure_banners=unsure)


def with_kinds_carried_down(table: Shaped) -> Shaped:
    """For a sheet that names each kind once, left of its first game."""
    column, rows = table.likely.get("kind"), _body(table)
    if column is None or column > table.likely["name"] or not table.is_typed:
        return table
    kinds = {at: row[column].text for at, row in enumerate(rows) if row[column].text}
    is_sparse = 1 < len(set(kinds.values())) == len(kinds) <= len(rows) / MIN_GAMES_A_BANNER
    is_plain = 0 in kinds and not any(row.skip in (GROUP, BANNER) for row in rows)
    return _with_kinds(table, rows, kinds) if is_sparse and is_plain else table


def _body(table: Shaped) -> list[Row]:
    return [row for row in table.rows if row.skip not in _OUTSIDE]


def _with_kinds(table: Shaped, body: Sequence[Row], kinds: Mapping[int, str]) -> Shaped:
    rows, kind = [row for row in table.rows if row.skip in _OUTSIDE], ""
    for at, row in enumerate(body):
        kind = kinds.get(at, kind)
        rows.append(replace(row, kind=kind))
    return replace(table, rows=tuple(sorted(rows, key=lambda row: row.number)))


def _banners(rows: Sequence[Row], table: Shaped) -> tuple[Texts, bool]:
    """The banners, and whether they surely are no games that lack their facts."""
    places = _banner_columns(table)
    lone = {at: text for at, row in enumerate(rows[:-1]) if (text := _lone_text(row, places))}
    heading = {at: text for at, text in lone.items() if rows[at + 1].filled > 1}
    banners = {at: text for at, text in lone.items() if _is_marked(text, at in heading)}
    if 0 not in heading or len(lone) > MAX_BANNERS:
        return banners, True
    # One "Trivia" is a game. Several such words, from the top on, are kinds.
    kinds = {at: text for at, text in heading.items() if is_kind(text)} | banners
    if len(kinds) > 1:
        banners = kinds
    parts_table = heading == lone and len(lone) > 1
    if not parts_table or len(rows) < len(lone) * (1 + MIN_GAMES_A_BANNER):
        return banners, True
    if (0 in kinds and len(kinds) * 2 >= len(lone)) or _stand_out(rows, lone, table):
        return lone, True
    are_games = banners or "kind" in table.likely or any(map(is_known_game, lone.values()))
    return (banners, True) if are_games else (lone, False)


def _banner_columns(table: Shaped) -> list[int]:
    """A lone cell under "Owner", or right of the names, is not to be published."""
    name, kind = table.likely["name"], table.likely.get("kind")
    places = range(name + 1)
    return [at for at in places if at in (name, kind) or _NUMBERING.fullmatch(table.label(at))]


def _lone_text(row: Row, columns: Sequence[int]) -> str:
    if row.skip not in ("", BANNER) or row.filled != 1:
        return ""
    return "".join(row[at].text for at in columns if not row[at].link)


def _is_marked(text: str, heads_a_game: bool) -> bool:
    is_known = heads_a_game and answer(text, "unowned", "expansion", "accessory", "loan")
    return bool(is_known or _DECORATED.fullmatch(text) or is_private_section(text))


def _stand_out(rows: Sequence[Row], lone: Texts, table: Shaped) -> bool:
    """By merged cells, by capitals that the games do not have, or by an empty row above each."""
    names = [row[table.likely["name"]].text for at, row in enumerate(rows) if at not in lone]
    gaps = {at for at in range(1, len(rows)) if rows[at].number - rows[at - 1].number > 1}
    has_capitals = sum(map(str.isupper, names)) * 2 >= len(names)
    in_capitals = all(map(str.isupper, lone.values())) and not has_capitals
    return all(rows[at].skip for at in lone) or in_capitals or gaps == lone.keys() - {0}


def _as_kind(banner: str) -> str:
    """Without ornaments, and without capitals unless it is as short as "RPG"."""
    kind = banner.strip(_ORNAMENTS)
    return kind.capitalize() if kind.isupper() and kind[3:] else kind
