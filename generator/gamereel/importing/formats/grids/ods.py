"""OpenDocument spreadsheets (.ods), read as a stream. odfpy would hold the whole document."""

import re
from dataclasses import replace
from datetime import datetime, timedelta
from xml.etree.ElementTree import Element

from gamereel.importing.formats.grids.formulas import Formula, is_link_formula
from gamereel.importing.formats.grids.number_formats import date_cell, number_cell
from gamereel.importing.formats.grids.sheets import MAX_SPANNED_CELLS, Sheet, Span, too_large
from gamereel.importing.formats.grids.zipped_xml import ZippedXml, attributes, local
from gamereel.importing.table import EMPTY, MAX_COLUMNS, Cell, text_cell, tidy

_OFFICE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("office", "table", "text")
)
_PARAGRAPH, _LINK, _FORMULA = f"{_TEXT}p", f"{_TEXT}a", f"{_TABLE}formula"
_COVERED, _REPEATS = f"{_TABLE}covered-table-cell", f"{_TABLE}number-columns-repeated"
_DOWN, _ACROSS = f"{_TABLE}number-rows-spanned", f"{_TABLE}number-columns-spanned"
_SORT, _VALUE = f"{_OFFICE}value-type", f"{_OFFICE}value"
_STAND_INS = {"s": " ", "tab": "\t", "line-break": "\n", "ruby-text": "", "annotation": ""}
_ONE_NUMBER = re.compile(r"(\D*?)-?[.,]?\d(?:[\d.,'’\s]*\d|[.,\d]*E[+-]\d+)?(\D*)")
_DURATION = re.compile(r"PT([0-9]{1,6})H([0-9]{1,2})M")


class OpenWorkbook:
    def __init__(self, parts: ZippedXml, file: str) -> None:
        self._file = file
        self._sheets: dict[str, Sheet] = {}
        self._repeated = 0
        self.is_visible: dict[str, bool] = {}
        hidden_styles: set[str | None] = set()
        sheet, number, column = Sheet(file), 1, 1
        tags = ("style", "table-column", "table-row")
        for element in parts.elements("content.xml", *tags, around="table"):
            about = attributes(element)
            is_hidden = about.get("visibility", "visible") != "visible"
            if local(element.tag) == "table-row":
                times = int(about.get("number-rows-repeated", 1))
                self._row(element, range(number, number + times), sheet)
                if is_hidden and number in sheet.cells:
                    sheet.hidden_rows.update(range(number, number + times))
                number += times
            elif local(element.tag) == "table-column":
                times = int(element.get(_REPEATS, 1))
                if is_hidden:
                    sheet.hide_columns(column, column + times - 1)
                column += times
            elif local(element.tag) == "table":
                title = about.get("name", str(len(self._sheets) + 1))
                self._sheets[title] = sheet
                self.is_visible[title] = about.get("style-name") not in hidden_styles
                sheet, number, column = Sheet(file), 1, 1
            elif any(part.get(f"{_TABLE}display") == "false" for part in element):
                hidden_styles.add(about["name"])

    def sheet(self, title: str) -> Sheet:
        return self._sheets[title]

    def _row(self, row: Element, numbers: range, sheet: Sheet) -> None:
        column, top = 1, numbers.start
        for stored in row:
            times = int(stored.get(_REPEATS, 1))
            cell = EMPTY if stored.tag == _COVERED else _cell(stored)
            if cell.text and column <= MAX_COLUMNS and times > 0:
                columns = range(column, min(column + times, MAX_COLUMNS + 1))
                self._repeated += (len(numbers) - 1) * len(columns)
                if self._repeated > MAX_SPANNED_CELLS:
                    raise too_large(self._file)
                for number in numbers:
                    for at in columns:
                        sheet.put(number, at, cell)
                down, across = int(stored.get(_DOWN, 1)), int(stored.get(_ACROSS, 1))
                if down * across > 1:
                    sheet.merged.append(Span(top, column, top + down - 1, column + across - 1))
            if formula := stored.get(_FORMULA):
                has_result = len(stored) or stored.get(_SORT)
                if not is_link_formula(formula):
                    sheet.lacks_results |= not has_result
                elif cell.text or not has_result:
                    sheet.formulas[top, column] = Formula(formula)
            column += times


def _cell(stored: Element) -> Cell:
    # Only the cell's own paragraphs: a comment on it has some too, further down.
    paragraphs = stored.findall(_PARAGRAPH)
    shown = "\n".join(map(_words, paragraphs))
    sort = stored.get(_SORT)
    if sort in ("float", "currency") and not shown.isdecimal():
        exact = number_cell(float(stored.attrib[_VALUE]))  # not rounded, and in no locale
        if around := _ONE_NUMBER.fullmatch(shown):
            return text_cell(around[1] + exact.text + around[2])
        if not paragraphs or "/" in shown:
            return exact
    if sort == "boolean":
        return Cell(stored.get(f"{_OFFICE}boolean-value", "").upper())
    if sort == "date":
        return _date(datetime.fromisoformat(stored.attrib[f"{_OFFICE}date-value"]), shown)
    if sort == "time" and (clock := _DURATION.match(stored.get(f"{_OFFICE}time-value", ""))):
        return date_cell(timedelta(hours=int(clock[1]), minutes=int(clock[2])), "")
    cell = text_cell(shown or stored.get(f"{_OFFICE}string-value", ""))
    for paragraph in filter(len, paragraphs):
        for link in paragraph.iter(_LINK):
            address = attributes(link).get("href", "")
            if not address.startswith("#"):
                return replace(cell, link=tidy(address))
    return cell


def _words(element: Element) -> str:
    parts = [element.text or ""]
    for part in element:
        tag = local(part.tag)
        parts += (_STAND_INS[tag] if tag in _STAND_INS else _words(part), part.tail or "")
    return "".join(parts)


def _date(value: datetime, shown: str) -> Cell:
    """Which of a date's parts were typed can be told from those that are shown."""
    parts = re.findall(r"[0-9]+|[^\W\d]+", shown)
    if len(parts) != 2:
        return date_cell(value, "ymd")
    has_year = value.day == 1 and not {"1", "01"} & set(parts)
    return date_cell(value, "my" if has_year else "dm")
