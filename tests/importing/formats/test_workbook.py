import io
import zipfile
from datetime import date, time

import pytest
from openpyxl import Workbook

from gamereel.base.problems import InputError


def workbook(*rows, **sheets):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    for title, more in sheets.items():
        sheet = book.create_sheet(title)
        for row in more:
            sheet.append(row)
    return book


def test_numbers_and_times_as_the_sheet_shows_them(imported):
    book = workbook(["Our games"], [], ["Name", "Players", "Time"], [1830, 4.0, time(1, 30)], [11])
    book.active["A5"].number_format = "000"
    result = imported(book)
    assert result.games == [{"name": "1830", "players": 4, "minutes": 90}, {"name": "011"}]
    assert result.skipped == {"above the header": [1]}


@pytest.mark.parametrize(
    ("stored", "shown", "players"),
    [
        (date(2026, 2, 6), "d-mmm", "2-6"),
        (date(2026, 6, 2), "dd/\\ mmm", "2-6"),
        (date(2026, 6, 2), "yyyy-mm-dd", "2-6"),
        (date(2026, 4, 1), "d-mmm", "1-4"),
        (date(2020, 4, 1), "mmm-yy", "4-20"),
        (date(2026, 4, 1), "yyyy-mm-dd", None),
    ],
)
def test_dates_are_recovered_or_reported(imported, stored, shown, players):
    book = workbook(["Name", "Players"], ["Go", stored])
    book.active["B2"].number_format = shown
    result = imported(book)
    assert result.column("players") == [players]
    assert "date" in result.warnings


def test_links_behind_cells(imported):
    book = workbook(
        ["Name", "Link"], ["Go"], ["Uno", "play"], ['=HYPERLINK("https://c.example/","Risk")']
    )
    book.active["A2"].hyperlink = "https://a.example/"
    book.active["B3"].hyperlink = "https://b.example/"
    result = imported(book)
    assert result.column("name") == ["Go", "Uno", "Risk"]
    assert result.column("url") == [f"https://{host}.example/" for host in "abc"]


def test_merged_cells(imported):
    book = workbook(
        ["Name", "Kind", "Players"],
        [None, None, "min", "max"],
        ["Upstairs"],
        ["Go", "Old", 2, 2],
        ["Ludo", None, 2, 4],
    )
    for span in ("A1:A2", "B1:B2", "C1:D1", "A3:D3", "B4:B5"):
        book.active.merge_cells(span)
    assert imported(book).games == [
        {"name": "Go", "kind": "Old", "players": 2},
        {"name": "Ludo", "kind": "Old", "players": "2-4"},
    ]


def test_a_formula_without_its_result_is_mentioned(imported):
    book = workbook(["Name", "Age"], ["Go", "=3+3"])
    book.active["XFD1048576"].number_format = "0.0"
    result = imported(book)
    assert result.games == [{"name": "Go"}]
    assert "formulas" in result.warnings


def test_the_only_sheet_with_a_header_is_taken(imported):
    result = imported(workbook(["Read me first"], Shelf=[["Name", "Age"], ["Go", 6]], Blank=[]))
    assert result.column("name") == ["Go"]
    assert 'Only the sheet "Shelf"' in result.warnings


def test_several_lists_need_a_choice(imported):
    book = workbook(["Name", "Age"], ["member", 30], Shelf=[["Name", "Age"], ["Go", 6]])
    with pytest.raises(InputError, match='"Sheet", "Shelf"'):
        imported(book)
    with pytest.raises(InputError, match="no sheet"):
        imported(book, sheet="Cellar")
    assert imported(book, sheet="shelf").games == imported(book, sheet="2").games
    assert imported(book, sheet="2").column("name") == ["Go"]


def test_several_sheets_become_kinds(imported):
    book = workbook(Party=[["Name"], ["Uno"]], Calm=[["Age", "Game"], [6, "Go"]])
    assert imported(book, sheet="Party, calm").games == [
        {"name": "Uno", "kind": "Party"},
        {"name": "Go", "kind": "Calm", "age": 6},
    ]


def edited(book, *changes):
    """The workbook's bytes, with texts replaced in its XML."""
    book.save(saved := io.BytesIO())
    with zipfile.ZipFile(saved) as old, zipfile.ZipFile(data := io.BytesIO(), "w") as new:
        for name in old.namelist():
            text = old.read(name).decode()
            for before, after in changes:
                text = text.replace(before, after)
            new.writestr(name, text)
    return data.getvalue()


@pytest.mark.parametrize(
    ("formula", "link"),
    [
        ('=HYPERLINK("https://example.org/"&B2,"Mill")', "https://example.org/17"),
        (
            '=HYPERLINK(CONCATENATE("https://example.org/",$B$2,"/"),"Mill")',
            "https://example.org/17/",
        ),
        ('=HYPERLINK("https://example.org/"&TEXT(B2,"0"),"Mill")', None),
        ('=HYPERLINK("https://example.org/"&B2+1,"Mill")', None),
        ('=HYPERLINK("https://example.org/"&C2,"Mill")', None),
        ('=HYPERLINK("https://example.org/"&Other!B2,"Mill")', None),
        ('=HYPERLINK("https://example.org/"&B2,PROPER("mill"))', "https://example.org/17"),
    ],
)
def test_a_computed_link_is_right_or_reported(imported, formula, link):
    book = workbook(["Name", "Number"], [formula, 17])
    data = edited(
        book, ('r="A2"', 'r="A2" t="str"'), ("<v />", "<v>Mill</v>"), ("<v/>", "<v>Mill</v>")
    )
    result = imported(data, "list.xlsx")
    assert (result.column("name"), result.column("url")) == (["Mill"], [link])
    assert ("HYPERLINK" in result.warnings) == (link is None)


def test_a_formula_that_was_filled_down(imported):
    book = workbook(["Name", "Link"], ["Go", '=HYPERLINK("https://a.example/"&A2)'], ["Uno", "=1"])
    data = edited(book, ("<f>H", '<f t="shared" si="0">H'), ("<f>1</f>", '<f t="shared" si="0"/>'))
    assert imported(data, "a.xlsx").column("url") == [
        "https://a.example/Go",
        "https://a.example/Uno",
    ]


def test_a_strict_workbook(imported):
    book = workbook(["Name", "Players"], ["Go", date(2026, 2, 6)])
    book.iso_dates = True
    book.active["A2"].hyperlink = "https://a.example/"
    usual, strict = "http://schemas.openxmlformats.org/", "http://purl.oclc.org/ooxml/"
    data = edited(
        book,
        (f"{usual}spreadsheetml/2006/", f"{strict}spreadsheetml/"),
        (f"{usual}officeDocument/2006/", f"{strict}officeDocument/"),
    )
    assert imported(data, "a.xlsx").games == [
        {"name": "Go", "url": "https://a.example/", "players": "2-6"}
    ]


def test_empty_formatted_rows_are_not_parsed(imported, monkeypatch):
    monkeypatch.setattr("gamereel.importing.formats.grids.zipped_xml.MAX_UNPACKED_BYTES", 500_000)
    book = workbook(["Name"], ["Go"])
    book.active["A60000"] = "Uno"
    empty = "".join(f'<row r="{at}"><c r="A{at}" s="0"/></row>' for at in range(3, 60_000))
    data = edited(book, ('<row r="60000"', f'{empty}<row r="60000"'))
    assert imported(data, "a.xlsx").column("name") == ["Go", "Uno"]


def test_a_workbook_with_entities_is_refused(imported):
    entity = '<!DOCTYPE a [<!ENTITY b "Go">]><worksheet'
    with pytest.raises(InputError, match="damaged"):
        imported(edited(workbook(["Name"], ["Go"]), ("<worksheet", entity)), "a.xlsx")


OLD_AND_OPEN = [
    {"name": "Go & Co", "kind": "Old", "players": "2-6", "minutes": 90},
    {"name": "1830", "kind": "Old", "players": 4, "minutes": 4},
]


def test_an_xls_file(imported, capfd):
    import xlwt

    book = xlwt.Workbook()
    sheet = book.add_sheet("Shelf")
    for column, label in enumerate(["Name", "Kind", "Players", "Time"]):
        sheet.write(0, column, label)
    sheet.write(1, 0, "Go &amp; Co")
    sheet.write_merge(1, 2, 1, 1, "Old")
    sheet.write(1, 2, date(2026, 2, 6), xlwt.easyxf(num_format_str="d-mmm"))
    sheet.write(1, 3, time(1, 30), xlwt.easyxf(num_format_str="h:mm"))
    for column, value in ((0, 1830), (2, 4), (3, 4)):
        sheet.write(2, column, value)
    book.save(data := io.BytesIO())
    assert imported(data.getvalue() + b"odd end", "a.xls").games == OLD_AND_OPEN
    assert capfd.readouterr() == ("", "")


def test_an_ods_file(imported):
    from odf import office, opendocument, table, text

    def cell(words, *parts, **about):
        made = table.TableCell(**about)
        for part in parts:
            made.addElement(part)
        made.addElement(text.P(text=words))
        return made

    comment = office.Annotation()
    comment.addElement(text.P(text="secret"))
    linked = cell("", comment)
    linked.lastChild.addElement(text.A(href="https://a.example/", text="Go & Co"))
    rows = [
        [cell(label) for label in ("Name", "Kind", "Players", "Time")],
        [
            linked,
            cell("Old", numberrowsspanned=2),
            cell("6. Feb", valuetype="date", datevalue="2026-02-06"),
            cell("01:30", valuetype="time", timevalue="PT01H30M00S"),
        ],
        [
            cell("1830", formula='of:=HYPERLINK("https://a.example/"&[.C3];"1830")'),
            table.CoveredTableCell(),
            cell("4,00", valuetype="float", value=4, numbercolumnsrepeated=2),
        ],
        [table.TableCell(numbercolumnsrepeated=16_384)],
    ]
    book, sheet = opendocument.OpenDocumentSpreadsheet(), table.Table(name="Shelf")
    for cells in rows:
        sheet.addElement(row := table.TableRow(numberrowsrepeated=1 if cells[1:] else 1_000_000))
        for one in cells:
            row.addElement(one)
    book.spreadsheet.addElement(sheet)
    book.write(data := io.BytesIO())
    result = imported(data.getvalue(), "a.ods")
    assert [game.pop("url") for game in result.games] == [
        "https://a.example/",
        "https://a.example/4",
    ]
    assert result.games == OLD_AND_OPEN
