"""One measured figure beside its target, and the table of them."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Row:
    measure: str
    result: str
    target: str = ""
    holds: bool = True


def at_most(measure: str, value: float, limit: float, unit: str = "", digits: int = 0) -> Row:
    result, target = f"{value:,.{digits}f} {unit}".strip(), f"≤ {limit:,.{digits}f} {unit}".strip()
    return Row(measure, result, target if limit else "0", value <= limit)


def as_markdown(rows: Sequence[Row]) -> str:
    cells = [["Measure", "Result", "Target", "Holds"]]
    for row in rows:
        verdict = "" if not row.target else "yes" if row.holds else "NO"
        cells.append([row.measure, row.result, row.target, verdict])
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * width for width in widths])
    lines = (" | ".join(map(str.ljust, line, widths)) for line in cells)
    return "\n".join(f"| {line} |" for line in lines)
