"""Excel workbooks from before 2007 (.xls)."""

import io
from typing import Any

import xlrd

from gamereel.importing.formats.grids.number_formats import GENERAL, formatted_text, number_cell
from gamereel.importing.formats.grids.sheets import Sheet, Span, damaged
from gamereel.importing.formats.other_files import refuse_old_office, with_password
from gamereel.importing.table import Cell, text_cell, tidy


class OldWorkbook:
    def __init__(self, data: bytes, file: str) -> None:
        self._file = file
        try:
            self._book = xlrd.open_workbook(
                file_contents=data, logfile=io.StringIO(), formatting_info=True, ragged_rows=True
            )
        except Exception as error:  # xlrd passes on whatever a damaged record makes it raise
            refuse_old_office(data, file)
            raise (with_password(file) if "encrypted" in str(error) else damaged(file)) from None
        self.is_visible = {sheet.name: not sheet.visibility for sheet in self._book.sheets()}

    def sheet(self, title: str) -> Sheet:
        stored, sheet = self._book.sheet_by_name(title), Sheet(self._file)
        for row in range(stored.nrows):
            for column, sort in enumerate(stored.row_types(row)):
                if sort not in (xlrd.XL_CELL_EMPTY, xlrd.XL_CELL_BLANK):
                    sheet.put(row + 1, column + 1, self._cell(stored, row, column, sort))
        rows, columns = stored.rowinfo_map.items(), stored.colinfo_map.items()
        sheet.hidden_rows = {at + 1 for at, row in rows if row.hidden}
        sheet.hidden_columns = {at + 1 for at, one in columns if one.hidden or not one.width}
        for top, bottom, left, right in stored.merged_cells:
            sheet.merged.append(Span(top + 1, left + 1, bottom, right))
        for link in stored.hyperlink_list:
            if link.type == "url":
                span = Span(link.frowx + 1, link.fcolx + 1, link.lrowx + 1, link.lcolx + 1)
                anchor = f"#{link.textmark}" if link.textmark else ""
                sheet.links.append((span, tidy(link.url_or_path + anchor)))
        return sheet

    def _cell(self, stored: Any, row: int, column: int, sort: int) -> Cell:
        value = stored.cell_value(row, column)
        if sort == xlrd.XL_CELL_BOOLEAN:
            return Cell(str(bool(value)).upper())
        if sort == xlrd.XL_CELL_ERROR:
            return Cell(xlrd.error_text_from_code.get(value, "#VALUE!"))
        style = self._book.xf_list[stored.cell_xf_index(row, column)]
        shown = self._book.format_map[style.format_key].format_str
        shown = shown or ("d-mmm" if sort == xlrd.XL_CELL_DATE else GENERAL)
        if sort == xlrd.XL_CELL_TEXT:
            return formatted_text(text_cell(value), shown)
        return number_cell(value, shown, from_1904=bool(self._book.datemode))
