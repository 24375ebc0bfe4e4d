import gzip
import io
import socket
import threading

import openpyxl
import pytest

from gamereel.base.problems import InputError
from gamereel.importing.online import download as downloading
from gamereel.importing.online import transfer
from gamereel.importing.online.download import download
from support.lists_online import LOGIN_PAGE, SECRET, answer, shelf_online

LIST = b"Name,Players\nAzul,2-4\nGo,2\n"
TABLE = "<html><table><tr><th>Name<tr><td>Azul</table>"


@pytest.fixture
def shelf():
    with shelf_online() as shelf:
        yield shelf


def refusal(address):
    with pytest.raises(InputError) as caught:
        download(address)
    problem = caught.value.problem
    assert problem.hint
    assert SECRET not in repr(problem)
    assert "127.0.0.1" not in repr(problem)
    return problem.message


def moved(to, **headers):
    return answer(status=302, Location=to, **headers)


@pytest.mark.parametrize(
    ("answers", "name"),
    [
        ([answer(LIST)], "download"),
        ([answer(LIST, Content_Length=None, Content_Type="text/csv")], "download.csv"),
        (
            [answer(LIST, Content_Disposition=f'attachment; filename="{SECRET}.TSV"')],
            "download.tsv",
        ),
        ([answer(gzip.compress(LIST), Content_Encoding="gzip")], "download"),
        (
            [moved("/a"), moved("/our list.md"), answer(LIST, Content_Type="text/plain")],
            "download.md",
        ),
    ],
)
def test_a_list_arrives_whole_under_a_name_that_tells_only_its_format(shelf, answers, name):
    found = download(shelf.serve(*answers))
    assert (found.data, found.name) == (LIST, name)


@pytest.mark.parametrize(
    "served",
    [
        answer(LIST.strip(), Content_Length=None),
        answer(b"Name,Players\nAzul\nGo,2\nUno", Content_Length=None),
        answer(b"Love, Letter\nAzul\nGo", Content_Length=None),
        answer(b'[{"name": "Go", "age": 6},\n{"name": "Uno", "age": 6},\n{}]', Content_Length=None),
        answer(LIST + b"Uno"),
    ],
)
def test_a_last_row_without_a_line_end_is_no_cut_by_itself(shelf, served):
    assert download(shelf.serve(served)).data


def test_a_page_with_a_table_is_a_list(shelf):
    assert download(shelf.serve(TABLE)).data == TABLE.encode()


def test_a_password_in_the_address_is_sent_there_and_no_further(shelf):
    with shelf_online() as other:
        url = shelf.serve(moved(other.serve(LIST))).replace("//", "//cafe:p%40ss@")
        assert download(url).data == LIST
    sent = [one.requests[0].headers["Authorization"] for one in (shelf, other)]
    assert sent == ["Basic Y2FmZTpwQHNz", None]


@pytest.mark.parametrize(
    ("answers", "cause"),
    [
        ([LOGIN_PAGE], "a login page"),
        ([moved("/ServiceLogin?next=x"), TABLE], "a login page"),
        ([f"{TABLE}<form><input type='email'></form>"], "a login page"),
        ([f'{TABLE}<input autocomplete="username">'], "a login page"),
        ([answer(LIST[:-3], Content_Length=None)], "cut off"),
        ([answer(LIST.replace(b",", b";")[:-4], Content_Length=None)], "cut off"),
        (["\n<!-- app -->\n<html><script src=app.js></script>"], "no table"),
        ([answer("No.", 401)], "asks for a login"),
        ([answer(LIST, 404)], "nothing at the address"),
        ([answer(LIST, 503)], "HTTP 503"),
        ([answer("<message>Wait.</message>", 202)], "still preparing"),
        (["Service unavailable\n"], "one short line"),
        ([""], "empty"),
        (["\ufeff,,\r\n,,\r\n"], "empty"),
        ([answer(LIST, Content_Length=500)], "cut off"),
        ([answer(b"40\r\n" + LIST, Content_Length=None, Transfer_Encoding="chunked")], "cut off"),
        ([answer(gzip.compress(LIST)[:-9], Content_Encoding="gzip")], "cut off"),
        ([answer(LIST, 206)], "cut off"),
        ([lambda request: None], "cut off"),
        ([moved(f"/{SECRET}")], "too many redirects"),
        ([moved("data:text/csv,Name")], "not http or https"),
        ([answer(LIST, Content_Length=10**10)], "larger than 10 MB"),
        ([answer(LIST * 400_000, Content_Length=None)], "larger than 10 MB"),
        ([answer(gzip.compress(LIST * 400_000, 1), Content_Encoding="gzip")], "larger than 10 MB"),
    ],
)
def test_anything_but_a_whole_list_is_refused_with_its_cause(shelf, answers, cause):
    assert cause in refusal(shelf.serve(*answers))


def test_only_http_and_https_are_opened(shelf, tmp_path):
    (file := tmp_path / f"{SECRET}.csv").write_bytes(LIST)
    assert "not http or https" in refusal(file.as_uri())
    assert "not http or https" in refusal(shelf.serve(moved(file.as_uri())))


@pytest.mark.parametrize("typed", ["https://", f"https:{SECRET}", f"http://[{SECRET}/"])
def test_half_an_address_is_refused(typed):
    assert "not a complete address" in refusal(typed)


def test_a_server_that_does_not_listen_is_named():
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        assert "cannot be reached" in refusal(f"http://127.0.0.1:{ours.getsockname()[1]}/{SECRET}")


@pytest.mark.parametrize("limit", ["SILENCE_SECONDS", "TOTAL_SECONDS"])
def test_a_stall_ends(shelf, monkeypatch, limit):
    over = threading.Event()
    monkeypatch.setattr(transfer, limit, 0.05)
    try:
        assert "stalled" in refusal(shelf.serve(lambda request: over.wait()))
    finally:
        over.set()


@pytest.mark.parametrize("sheets", [1, 2])
def test_a_workbook_stands_for_a_named_sheet_only_if_it_holds_no_other(shelf, monkeypatch, sheets):
    workbook, saved = openpyxl.Workbook(), io.BytesIO()
    for _ in range(sheets - 1):
        workbook.create_sheet()
    workbook.save(saved)
    monkeypatch.setattr(downloading, "sheet_exports", lambda address: (address, address))
    found = download(shelf.serve(saved.getvalue(), LIST))
    assert found.data == (saved.getvalue() if sheets == 1 else LIST)
