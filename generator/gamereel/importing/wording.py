"""An import's warnings and its question, from the report alone."""

import shlex
from collections.abc import Iterator

from gamereel.base.problems import Place, Problem, quoted
from gamereel.importing.report import Report
from gamereel.importing.summary import counted, described, how_to_add, in_words
from gamereel.importing.table import ListFile, listed

SHOWN_CELLS = 15
SHOWN_COLUMNS = 60
SHOWN_EXAMPLES = 3
PREVIEW_LETTERS = 94
SHORT_FACT_LETTERS = 25  # longer ones go last, where the line may be cut

_MISFITS = {
    "mass": "seems to hold grams or kilos, not how hard a game is",
    "scale": "is not on a scale from 1 to 5",
}


def problems_of(report: Report, source: ListFile) -> list[Problem]:
    """While there is a question, it is the only one: the rest may change with the answer."""
    if not report["questions"]:
        return [*_of_cells(report, source), *_of_columns(report, Place(source.file))]
    first = report["questions"][0]
    place = source.place(first["row"]) if first["row"] else Place(source.file)
    hint = "\n".join([*question_lines(report)[1:], *_as_options(report)])
    return [Problem("error", place, first["message"], hint, "question")]


def question_lines(report: Report) -> list[str]:
    """What is unclear, and the first games as a yes would have them read."""
    lines = []
    for question in report["questions"]:
        lines.append(question["message"])
        examples = question["examples"][:SHOWN_EXAMPLES]
        if question["code"] == "prose":
            lines += examples
        elif examples:
            lines.append(f"For example: {', '.join(quoted(one, 40) for one in examples)}.")
        if question["needs"] == "columns":
            lines += ["These are the columns, and what each would give:", *_columns(report)]
        lines += question["hint"].splitlines()
    if not (preview := report["preview"]):
        return lines
    sheet = f" from {quoted(report['sheet'])}" if report["sheet"] else ""
    lines.append(f"This would publish {counted(preview['count'], 'game')}{sheet}:")
    lines += [f"  {_game(game)}" for game in preview["games"]]
    return lines + ["  …"] * (preview["count"] > len(preview["games"]))


def _columns(report: Report) -> Iterator[str]:
    for column in report["columns"][:SHOWN_COLUMNS]:
        label = f"{column['heading'][:30]}: " if column["heading"] else ""
        cells = ", ".join(quoted(text, 24) for text in column["samples"][:2]) or "(empty)"
        field = f"  -> {column['guess']}" if column["guess"] else ""
        yield f"{column['number']:>4}  {label}{cells}{field}"


def _game(game: Report) -> str:
    shown = {key: quoted(in_words(value), 40)[1:-1] for key, value in game.items()}
    facts = [f"{key}: {value}" for key, value in shown.items() if key != "name"]
    facts.sort(key=lambda fact: len(fact) > SHORT_FACT_LETTERS)
    line = " ".join(" | ".join([shown["name"], *facts]).split())
    return line if len(line) <= PREVIEW_LETTERS else line[: PREVIEW_LETTERS - 1] + "…"


def _as_options(report: Report) -> Iterator[str]:
    for question in report["questions"]:
        for choice in question["choices"]:
            given = filter(choice.get, ("sheet", "columns"))
            if options := " ".join(f"--{one} {shlex.quote(choice[one])}" for one in given):
                yield f"{'To' if choice['code'] == 'sheet' else 'If'} {choice['label']}: {options}"


def _of_cells(report: Report, source: ListFile) -> Iterator[Problem]:
    cells = sorted(report["cells"], key=lambda cell: not cell["left_out"])
    for cell in sorted(cells[:SHOWN_CELLS], key=lambda cell: cell["number"]):
        hint = "Check it in the catalogue, where a comment marks it."
        if cell["left_out"]:
            fix = cell["hint"] or f'Add "{cell["field"]}:" in the catalogue.'
            hint = f"The game was imported without it. {fix}"
        message = f"{cell['name'][:60]}: {cell['message']}"
        yield Problem("warning", source.place(cell["number"]), message, hint, "cell")
    if len(cells) > SHOWN_CELLS:
        message = f"Further cells need a look: {len(cells) - SHOWN_CELLS}."
        hint = 'Search the catalogue for "# Check" to find them all.'
        yield Problem("warning", Place(source.file), message, hint, "more-cells")


def _of_columns(report: Report, place: Place) -> Iterator[Problem]:
    for column in report["left_out"]:
        subject, reason, field = described(column), column["reason"], column["field"]
        if reason in _MISFITS:
            message = f"{subject} {_MISFITS[reason]}."
            fix = f"To take it, {how_to_add(field, column, report)}"
        elif reason == "no-unit":
            message = f"It is not clear whether {subject} counts hours or minutes."
            fix = (
                f"For minutes, {how_to_add(field, column, report)}. For hours, write hours= there."
            )
        elif reason == "day-or-month":
            message = f"It is not clear whether the dates in {subject} start with the day."
            fix = "Write them like 2027-01-05."
        elif reason == "unreadable":
            message = f'Nothing in {subject} fits "{field}". {column["message"]}'
            fix = column["hint"] or "If another column is the right one, name it with --columns."
        else:
            continue  # the summary offers it
        yield Problem("warning", place, message, f"It was left out. {fix}", "column-unread")
    read = (report["sheet"] or "").split(",")
    others = [name for name in report["sheets"] if name not in (report["sheet"], *read)]
    if others and not report["options"]["sheet"]:
        sort = "the sheet " if report["unit"] == "row" else ""
        message = f"Only {sort}{listed(read)} was read, not {listed(others)}."
        hint = "Choose another with --sheet and its name, or several with commas between them."
        yield Problem("warning", place, message, hint, "other-sheets")
