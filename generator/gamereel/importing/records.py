"""Tables that were made of keys and values: which are lists at all, and where their names are."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import islice

from gamereel.base.problems import InputError, Place
from gamereel.importing.formats.prose.asides import is_aside
from gamereel.importing.meanings import field_of, is_kind
from gamereel.importing.table import EMPTY, Cell, ListFile, Row, Table, text_cell, tidy

SAMPLE_ROWS = 50
NO_GAMES_PAGE = "not a game's page"

# Members and shops have names, ages and links too.
_ONLY_GAMES_HAVE = {"players", "minutes", "bgg", "best", "rules"}
_NAMED_THINGS = ("kind", "tags", "expansions", "expansion")
_PROSE = ("rules", "text")
_PLAIN_LISTS = ("items", "list", "entries")

_field = lru_cache(maxsize=4096)(field_of)


def with_names(source: ListFile) -> ListFile:
    """Any other list comes back as it is."""
    if source.unit == "file":
        return replace(source, tables=tuple(_pages(source.tables)))
    if source.unit != "entry":
        return source
    tables = [_named(group) for table in _lists(source.tables) for group in _groups(table)]
    if not tables:
        hint = 'Each game needs a key such as "name" or "title".'
        raise InputError(Place(source.file), "The file holds no list of games.", hint, "not-a-list")
    return replace(source, tables=tuple(tables))


def has_facts(table: Table) -> bool:
    fields = (_field(label) or "" for label in table.header or ())
    return any(field.rpartition("-")[2] in _ONLY_GAMES_HAVE for field in fields)


def kind_of(path: str) -> str:
    """The kind that a list's key stands for: "Party" for "party.games"."""
    words = [part for part in path.split(".") if _field(part) != "name"]
    word = tidy(words[-1].replace("_", " ")) if words and words[-1] not in _PLAIN_LISTS else ""
    return word[:1].upper() + word[1:]


def _lists(tables: Sequence[Table]) -> list[Table]:
    """An object counts as a list only if it is called games, or if no better list lies in it."""
    lists = [table for table in tables if not table.is_object]
    keyed = [table for table in tables if table.is_object and _has_a_key_a_game(table)]
    if any(is_called_games(table.name) for table in (*lists, *keyed)):
        return [one for one in tables if not one.is_object or _is_keyed_games(one)]
    has_records = any(_name_column(one) is not None or _holds_groups(one) for one in lists)
    top = (one for one in tables if one.is_object and not one.key_columns)
    lone = [one for one in top if _name_column(one) is not None]
    for likely in (
        [table for table in keyed if not table.name],
        list(filter(has_facts, lone)),
        lists if has_records else [],
        list(filter(has_facts, keyed)),
        lone,
    ):
        if likely:
            return likely
    return lists or keyed


def is_called_games(path: str) -> bool:
    last = path.rpartition(".")[2]
    return _field(last) == "name" and last.lower() not in ("name", "title")


def _is_keyed_games(table: Table) -> bool:
    return is_called_games(table.name) and _has_a_key_a_game(table)


def _has_a_key_a_game(table: Table) -> bool:
    if not table.key_columns or any(_group_column(row, table) is not None for row in table.rows):
        return False
    if table.header and table.header[:-1] in (("value",), ("url",)):  # or else one record's fields
        return not any(_field(row.cells[-1].text) for row in table.rows[:SAMPLE_ROWS])
    return any(map(_field, (table.header or ())[:-1]))


def _name_column(table: Table) -> int | None:
    for at, label in enumerate(table.header or ()):
        is_name = at not in table.key_columns and _field(label) == "name"
        if is_name and any(row[at].text and not row[at].items for row in table.rows):
            return at
    return None


def _holds_groups(table: Table) -> bool:
    sample = table.rows[:SAMPLE_ROWS]
    groups = [row[_group_column(row, table)].table for row in sample]
    return all(groups) and any(group and group.rows for group in groups)


def _group_column(row: Row, table: Table) -> int | None:
    """Where a category has its games."""
    for at, (label, cell) in enumerate(zip(table.header or (), row.cells, strict=False)):
        if cell.table is None:
            continue
        others = [one for one, its in zip(table.header or (), row.cells, strict=True) if its.text]
        is_alone = set(others) <= {label, f"{label}.name"} and not _field(label)
        may_have_games = not cell.table.rows or _name_column(cell.table) is not None
        if is_called_games(label) or is_alone or (label in _PLAIN_LISTS and may_have_games):
            return at
    return None


def _groups(table: Table) -> Iterator[Table]:
    """A list as it is, or, if it is one of categories with their games, each of those."""
    if not _holds_groups(table):
        yield table
        return
    labels, last = table.header or (), 0
    for row in table.rows:
        at = _group_column(row, table)
        games = row[at].table or replace(table, rows=(row,))
        titles = (
            cell.text
            for field in ("kind", "name")
            for label, cell in zip(labels, row.cells, strict=True)
            if _field(label) == field and not cell.items
        )
        kind = "" if at is None else next(filter(None, titles), "") or kind_of(labels[at])
        rows = tuple(replace(one, number=to) for to, one in enumerate(games.rows, last + 1))
        last += len(rows)
        yield replace(games, rows=rows, name=table.name, kind=kind, headings=(kind,))


def _pages(subfolders: Sequence[Table]) -> Iterator[Table]:
    """A folder's files, with the same columns in all its subfolders, which may be kinds."""
    whole = replace(subfolders[0], rows=tuple(row for one in subfolders for row in one.rows))
    labels = whole.header or ()
    facts = [at for at, label in enumerate(labels) if _field(label) not in (None, "name", "text")]

    def judged(row: Row) -> Row:
        name = next(filter(None, (row[at].text for at in sorted(whole.key_columns))), "")
        is_other = not row.skip and is_aside(name) and not any(row[at].text for at in facts)
        return replace(row, skip=NO_GAMES_PAGE, name=name) if is_other else row

    named = _named(
        _with_one_name(replace(whole, rows=tuple(map(judged, whole.rows)))), falls_back=True
    )
    rows = iter(named.rows)
    for subfolder in subfolders:
        kind = next(filter(is_kind, map(kind_of, reversed(subfolder.headings))), "")
        own = tuple(islice(rows, len(subfolder.rows)))
        yield replace(named, rows=own, kind=kind, headings=subfolder.headings)


def _with_one_name(table: Table) -> Table:
    """A page's "title" and "name" are one column, if they never differ."""
    labels = table.header or ()
    names = [at for at, label in enumerate(labels) if label.lower() in ("name", "title")]
    if any(len({row[at].text for at in names} - {""}) > 1 for row in table.rows):
        return table
    header = (labels[names[0]] if at in names else label for at, label in enumerate(labels))
    return replace(table, header=tuple(header))


def _named(table: Table, *, falls_back: bool = False) -> Table:
    """With its keys as its names, unless it has others. Then only a page falls back on its key."""
    if table.header is None:
        return table
    labels = [(_plain(table, at), table.languages.get(at, "")) for at in range(len(table.header))]
    keys = sorted(table.key_columns)
    others = [at for at in range(len(labels)) if at not in keys]
    name = _name_column(replace(table, header=tuple(label for label, _ in labels)))
    if name is None:
        for at in keys:
            labels[at] = ("name", labels[at][1])
        return _relabelled(table, {at: labels[at] for at in keys + others})
    names = [at for at in others if labels[at][0] == labels[name][0]]
    for at in keys:
        own = (labels[name][0], labels[at][1])
        labels[at] = own if own in labels else labels[name]

    def without_spare_key(row: Row) -> Row:
        is_spare = any(row[at].text for at in names) if falls_back else row.filled > 1
        cells = (EMPTY if at in keys else cell for at, cell in enumerate(row.cells))
        return replace(row, cells=tuple(cells)) if is_spare else row

    if keys:
        table = replace(table, rows=tuple(map(without_spare_key, table.rows)))
    return _relabelled(table, {at: labels[at] for at in others + keys})


def _relabelled(table: Table, labels: Mapping[int, tuple[str, str]]) -> Table:
    """Columns that get the same label and language become one."""
    sources: dict[tuple[str, str], list[int]] = {}
    for at, label in labels.items():
        sources.setdefault(label, []).append(at)
    fields = [_field(label) for label, _ in sources]

    def merged(row: Row) -> Row:
        cells = (next((row[at] for at in one if row[at].text), EMPTY) for one in sources.values())
        return replace(row, cells=tuple(map(_as_prose, cells, fields)))

    is_same = not table.key_columns and len(sources) == len(labels)
    has_lists = any(
        row[at].items for at, field in enumerate(fields) if field in _PROSE for row in table.rows
    )
    firsts = [columns[0] for columns in sources.values()]
    return replace(
        table,
        rows=table.rows if is_same and not has_lists else tuple(map(merged, table.rows)),
        header=tuple(".".join(filter(None, label)) for label in sources),
        languages={at: code for at, (_, code) in enumerate(sources) if code},
        key_columns=frozenset(),
        body_columns=frozenset(at for at, old in enumerate(firsts) if old in table.body_columns),
    )


def _plain(table: Table, column: int) -> str:
    """A label without its language, and without the "name" of a kind or a tag."""
    label = (table.header or ())[column]
    if column in table.languages:
        label = label.rpartition(".")[0]
    thing, _, part = label.rpartition(".")
    return thing if part in ("name", "title") and _field(thing) in _NAMED_THINGS else label


def _as_prose(cell: Cell, field: str | None) -> Cell:
    """A list of steps, or of paragraphs."""
    if field not in _PROSE or len(parts := list(filter(None, cell.items))) < 2:
        return cell
    steps = (f"- {part}" if field == "rules" and part[0].isalpha() else part for part in parts)
    return text_cell("\n".join(steps))
