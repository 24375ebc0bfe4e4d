"""Excel workbooks (.xlsx), read as a stream.

openpyxl makes an object of every formatted cell, needs a second pass for formulas, cannot open
Strict workbooks, and warns through a filter that all threads share.
"""

import posixpath
import re
from collections.abc import Iterable, Iterator
from datetime import datetime, time
from functools import lru_cache
from xml.etree.ElementTree import Element

from gamereel.importing.formats.grids.formulas import Formula, column_number, is_link_formula
from gamereel.importing.formats.grids.number_formats import (
    GENERAL,
    date_cell,
    formatted_text,
    number_cell,
)
from gamereel.importing.formats.grids.sheets import Sheet, Span
from gamereel.importing.formats.grids.zipped_xml import ZippedXml, attributes, local
from gamereel.importing.table import EMPTY, Cell, text_cell, tidy

_TRUE = ("1", "true")
_ROW_START = re.compile(r"<(?:\w+:)?row[ >]")
_CONTENT_ENDS = ("v>", "is>", "f>")  # of a value, a text and a formula
_ESCAPE = re.compile("_x([0-9A-Fa-f]{4})_")
_EAST_ASIAN_DATES = (*range(27, 32), *range(34, 37), *range(50, 59))  # built-in formats' ids


class ExcelWorkbook:
    def __init__(self, parts: ZippedXml, file: str) -> None:
        self._parts = parts
        self._file = file
        self._paths: dict[str, str] = {}
        self._from_1904 = False
        self.is_visible: dict[str, bool] = {}
        book = self._related("")["officeDocument"]
        related = self._related(book)
        for element in parts.elements(book, "sheet", "workbookPr"):
            about = attributes(element)
            self._from_1904 |= about.get("date1904") in _TRUE
            if "id" in about:
                self._paths[about["name"]] = related[about["id"]]
                self.is_visible[about["name"]] = about.get("state", "visible") == "visible"
        self._texts = [_text(one) for one in self._elements(related.get("sharedStrings"), "si")]
        self._styles = self._number_formats(related.get("styles"))
        self._number_format = lru_cache(maxsize=None)(self._format_of)
        self._number = lru_cache(maxsize=4096)(self._new_number)

    def _elements(self, path: str | None, *tags: str) -> Iterator[Element]:
        if path and path.lower() in self._parts.names:
            yield from self._parts.elements(path, *tags)

    def _related(self, path: str) -> dict[str, str]:
        """What a part refers to, by the id and by the type of each reference."""
        folder, name = posixpath.split(path)
        targets = {}
        for one in self._elements(posixpath.join(folder, "_rels", f"{name}.rels"), "Relationship"):
            target = one.attrib["Target"]
            if one.get("TargetMode") != "External":
                target = posixpath.normpath(posixpath.join("/", folder, target)).lstrip("/")
            targets[one.attrib["Id"]] = targets[posixpath.basename(one.attrib["Type"])] = target
        return targets

    def _number_formats(self, path: str | None) -> list[str | int]:
        """Each style's own format, or the id of a built-in one."""
        own: dict[int, str] = {}
        ids: list[int] = []
        for group in self._elements(path, "numFmts", "cellXfs"):
            if local(group.tag) == "numFmts":
                own = {int(one.attrib["numFmtId"]): one.get("formatCode", "") for one in group}
            else:
                ids = [int(one.get("numFmtId", 0)) for one in group]
        return [own.get(number, number) for number in ids]

    def sheet(self, title: str) -> Sheet:
        sheet, path = Sheet(self._file), self._paths[title]
        related = self._related(path)
        shared: dict[str, tuple[str, int, int]] = {}  # formulas, and where each was typed
        number = 0
        tags = ("col", "row", "mergeCell", "hyperlink")
        for element in self._parts.elements(path, *tags, keep=_without_empty_rows):
            about = attributes(element)
            if local(element.tag) == "row":
                number = int(about.get("r", number + 1))
                self._row(element, number, sheet, shared)
                if _is_hidden(about, "ht") and number in sheet.cells:
                    sheet.hidden_rows.add(number)
            elif local(element.tag) == "col":
                if _is_hidden(about, "width"):
                    sheet.hide_columns(int(about["min"]), int(about["max"]))
            elif local(element.tag) == "mergeCell":
                sheet.merged.append(_span(about["ref"]))
            elif target := related.get(about.get("id", "")):
                anchor = f"#{about['location']}" if about.get("location") else ""
                sheet.links.append((_span(about["ref"]), tidy(target + anchor)))
        return sheet

    def _row(
        self, row: Element, number: int, sheet: Sheet, shared: dict[str, tuple[str, int, int]]
    ) -> None:
        space = row.tag.removesuffix("row")
        value_tag, formula_tag, text_tag = f"{space}v", f"{space}f", f"{space}is"
        column = 0
        for stored in row:
            place = stored.get("r")
            column = _column(place.rstrip("0123456789")) if place else column + 1
            if not len(stored):
                continue
            value = stored.findtext(value_tag)
            if value:
                sheet.put(number, column, self._cell(value, stored.get("t"), stored.get("s")))
            elif (text := stored.find(text_tag)) is not None:
                number_format = self._number_format(stored.get("s"))
                sheet.put(number, column, formatted_text(_text(text), number_format))
            if (formula := stored.find(formula_tag)) is not None:
                typed = (formula.text or "", number, column)
                if group := formula.get("si"):
                    typed = shared.setdefault(group, typed)
                if is_link_formula(typed[0]):
                    if value or stored.get("t") != "str":  # else it decided to show nothing
                        moved = Formula(typed[0], number - typed[1], column - typed[2])
                        sheet.formulas[number, column] = moved
                elif not value and stored.get("t", "n") == "n":
                    sheet.lacks_results = True

    def _cell(self, value: str, sort: str | None, style: str | None) -> Cell:
        if sort == "s":
            return formatted_text(self._texts[int(value)], self._number_format(style))
        if sort in (None, "n"):
            return self._number(value, style)
        if sort == "b":
            return Cell(str(value in _TRUE).upper())
        if sort == "d":  # Strict workbooks spell dates out
            moment = datetime.fromisoformat(value) if "-" in value else time.fromisoformat(value)
            if isinstance(moment, datetime) and moment.year < 1900:
                moment = moment.time()
            return date_cell(moment, self._number_format(style))
        return text_cell(_unescaped(value))

    def _new_number(self, value: str, style: str | None) -> Cell:
        return number_cell(float(value), self._number_format(style), from_1904=self._from_1904)

    def _format_of(self, style: str | None) -> str:
        at = int(style or 0)
        found = self._styles[at] if at < len(self._styles) else 0
        if isinstance(found, str) or not found:
            return found or GENERAL
        from openpyxl.styles.numbers import BUILTIN_FORMATS

        return "d-mmm" if found in _EAST_ASIAN_DATES else BUILTIN_FORMATS.get(found, GENERAL)


def _without_empty_rows(pieces: Iterable[str]) -> Iterator[str]:
    """Drops each run of rows that has only formats. A sheet may hold a million such rows."""
    rest = ""
    for piece in pieces:
        text = rest + piece
        cut = text.rfind("<", 0, max(text.rfind("row "), 0))
        if cut <= 0 or not _ROW_START.match(text, cut):
            cut = len(text)
        rows, rest = text[:cut], text[cut:]
        if not (rest and _ROW_START.match(rows)) or any(end in rows for end in _CONTENT_ENDS):
            yield rows
    yield rest


def _text(holder: Element) -> Cell:
    """Plain or styled text, without the reading aids (rPh) of Japanese."""
    space = holder.tag.rpartition("}")[0] + "}"
    text = holder.findtext(f"{space}t") or "".join(
        run.findtext(f"{space}t", "") for run in holder.findall(f"{space}r")
    )
    return text_cell(_unescaped(text)) if text else EMPTY


def _unescaped(text: str) -> str:
    if "_x" not in text:
        return text
    units = _ESCAPE.sub(lambda code: chr(int(code[1], 16)), text)  # an emoji is two of them
    return units.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _is_hidden(about: dict[str, str], size: str) -> bool:
    return about.get("hidden") in _TRUE or not float(about.get(size) or 1)


_column = lru_cache(maxsize=1024)(column_number)


def _span(reference: str) -> Span:
    corners = re.findall(r"([A-Za-z]{1,3})\$?([0-9]{1,7})", reference)
    (left, top), (right, bottom) = corners[0], corners[-1]
    return Span(int(top), _column(left), int(bottom), _column(right))
