"""What workbooks and web pages hide, merge or format, as their readers mark it."""

import io
import zipfile

import pytest
import xlwt
from openpyxl import Workbook

from gamereel.importing.formats.grids.number_formats import formatted_text, number_cell
from gamereel.importing.formats.registry import read_list
from gamereel.importing.table import Cell

ROWS = [["Name", "Owner", "Age"], ["Go", "Ann", "6"], ["Risk", "Ben", "10"]]


def saved(book):
    book.save(data := io.BytesIO())
    return data.getvalue()


def xlsx(*rows):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    return book


def ods(table):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        content = f'<office:body {spaces}><table:table table:name="A">{table}</table:table>'
        archive.writestr("content.xml", f"{content}</office:body>")
    return data.getvalue()


def ods_row(texts, row="", cell=""):
    cells = (f"<table:table-cell {cell}><text:p>{one}</text:p></table:table-cell>" for one in texts)
    return f"<table:table-row {row}>{''.join(cells)}</table:table-row>"


def table_of(data):
    [table] = read_list(data, "list").tables
    return table


def hiding_xlsx():
    book = xlsx(*ROWS)
    book.active.column_dimensions["B"].hidden = book.active.row_dimensions[3].hidden = True
    return saved(book)


def hiding_xls():
    book = xlwt.Workbook()
    sheet = book.add_sheet("A")
    for row, texts in enumerate(ROWS):
        for column, text in enumerate(texts):
            sheet.write(row, column, text)
    sheet.col(1).hidden = sheet.row(2).hidden = True
    return saved(book)


def hiding_ods():
    columns = '<table:table-column/><table:table-column table:visibility="collapse"/>'
    hidden = ods_row(ROWS[2], 'table:visibility="filter"')
    return ods(columns + ods_row(ROWS[0]) + ods_row(ROWS[1]) + hidden)


def html(top="", cell="", row="", around="{}"):
    rows = [f"<td>{name}<td {cell}>{owner}<td>{age}" for name, owner, age in ROWS]
    last = around.format(f"<tr {row}>{rows[2]}")
    return f"<table>{top}<tr>{rows[0]}<tr>{rows[1]}{last}</table>".encode()


STYLES = "<style>.x, tr#y {display: none} @media print {td:nth-child(1) {display: none}}</style>"


@pytest.mark.parametrize(
    "make",
    [
        hiding_xlsx,
        hiding_xls,
        hiding_ods,
        lambda: html(cell="hidden", row='style="color: red; DISPLAY:none"'),
        lambda: html('<col><col style="visibility: collapse">', around="<tbody hidden>{}</tbody>"),
        lambda: html(STYLES, 'class="wide x"', 'id="y"'),
        lambda: html("<style>#a td:nth-child(2){display:none}</style>", row='class="d-none"'),
    ],
)
def test_hidden_rows_and_columns_are_marked(make):
    table = table_of(make())
    assert [row.texts for row in table.rows] == ROWS
    assert [row.hidden for row in table.rows] == [False, False, True]
    assert (table.hidden_columns, table.hidden) == ({1}, False)


def test_a_column_that_only_small_screens_hide_is_shown():
    assert not table_of(html(cell='class="d-none d-md-table-cell"')).hidden_columns


def test_what_a_page_hides_around_a_table_and_inside_a_cell():
    page = """<html><h1>Club</h1><h2>Old</h2><div hidden><div></div><h3>Private</h3>
    <table><tr><td>Ann</table></div>
    <table><tr><td><span hidden><span>0</span>1</span><ruby>Go<rt>go</ruby>!<td hidden>secret
    <tr><td>Uno<input hidden> Flip<td>7<tr hidden><td><table><tr><td>Ben</table></table>"""
    tables = read_list(page.encode(), "list.html").tables
    assert [(one.hidden, [row.texts for row in one.rows]) for one in tables] == [
        (True, [["Ann"]]),
        (False, [["Go!"], ["Uno Flip", "7"]]),
        (True, [["Ben"]]),
    ]
    assert tables[1].headings == ("Club", "Old")


def test_every_sheet_is_offered_and_a_hidden_one_is_read_only_by_name():
    book = xlsx(["Go"])
    book.create_sheet("Members").append(["Ann"])
    book["Members"].sheet_state = "hidden"

    def offered(**options):
        tables = read_list(saved(book), "list.xlsx", **options).tables
        return [(table.name, table.hidden, len(table.rows)) for table in tables]

    assert offered() == [("Sheet", False, 1), ("Members", True, 0)]
    assert offered(sheet="members") == [("Sheet", False, 0), ("Members", True, 1)]


def test_a_merged_cell_says_how_wide_it_is_and_covers_what_lies_under_it():
    book = xlsx(["Go", 2, "secret", "old"], ["Chess", "secret"])
    book.active.merged_cells.add("B1:C2")
    rows = table_of(saved(book)).rows
    assert [row.texts for row in rows] == [["Go", "2", "", "old"], ["Chess", "2"]]
    assert [row[1].across for row in rows] == [2, 2]
    assert table_of(b"<table><tr><td colspan=2>2<td>old").rows[0].cells[0].across == 2


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (3, '0"+"', "3+"),
        (3, r"0\+", "3+"),
        (3, "#+", "3+"),
        (4, '0" h"', "4 h"),
        (4, r"General\ \h", "4 h"),
        (1.5, '0" h"', "1.5 h"),
        (1.5, '#,##0.00" hours";[Red]-0', "1.5 hours"),
        (8, '"ab "0" Jahren"', "ab 8 Jahren"),
        (24, '0"-"0', "2-4"),
        (11, "000", "011"),
        (1830, "#,##0", "1830"),
        (1830, "0.00E+00", "1830"),
        (1.5, "# ?/?", "1.5"),
        (0.5, "0%", "50%"),
        (-2, "0;(0)", "(2)"),
        (0, '0;-0;"?"', "?"),
        (99, '[>=99]"any";0', "any"),
        (1, '[=1]0" hour";0" hours"', "1 hour"),
        (2, '[=1]0" hour";0" hours"', "2 hours"),
        (5, "_-* #,##0 [$€-407]_-", "5 €"),
        (5, "@", "5"),
        (5, ";;;", ""),
    ],
)
def test_a_number_as_its_format_shows_it(value, number_format, shown):
    assert number_cell(value, number_format).text == shown


@pytest.mark.parametrize(
    ("number_format", "shown"),
    [('@" h"', "1-2 h"), ("@", "1-2"), ('0" h"', "1-2"), ("0;0;0;_(@_)", "1-2"), (";;;", "")],
)
def test_a_text_as_its_format_shows_it(number_format, shown):
    assert formatted_text(Cell("1-2"), number_format).text == shown


def test_each_workbook_shows_its_formats():
    book, old = xlsx([3, 1.5]), xlwt.Workbook()
    sheet = old.add_sheet("A")
    for at, (value, number_format) in enumerate([(3, '0"+"'), (1.5, '0.0" h"')]):
        book.active.cell(1, at + 1).number_format = number_format
        sheet.write(0, at, value, xlwt.easyxf(num_format_str=number_format))
    for data in (saved(book), saved(old)):
        assert table_of(data).rows[0].texts == ["3+", "1.5 h"]
    shown = ods_row(
        ["1,50 h", "ab 2+", "1,5E+00"], cell='office:value-type="float" office:value="1.5"'
    )
    assert table_of(ods(shown)).rows[0].texts == ["1.5 h", "ab 1.5+", "1.5"]


def test_escaped_letters_and_reading_aids():
    escaped = xlsx(["Go _xD83D__xDE00_", "M_x00FC_hle", "a_x005F_x0041_", "_xD83D_"])
    assert table_of(saved(escaped)).rows[0].texts == ["Go 😀", "Mühle", "a_x0041_", "\ufffd"]
    ruby = "<text:ruby-base>将棋</text:ruby-base><text:ruby-text>しょうぎ</text:ruby-text>"
    assert table_of(ods(ods_row([f"本<text:ruby>{ruby}</text:ruby>"]))).rows[0].texts == ["本将棋"]
