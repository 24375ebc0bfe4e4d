"""Building the studio, hosting it as barely as can be, and using it in Chromium."""

import contextlib
import fcntl
import io
import os
import subprocess
import zipfile
from http.server import SimpleHTTPRequestHandler

from support.host import hosting
from support.sites import ROOT

SUB_PATH = "some/where/"
PATIENCE_MS = 180_000  # Python starts slowly on a busy machine


def build_studio(root):
    """Builds it under a sub-path of `root`, and returns that root."""
    command = [ROOT / "scripts" / "studio", "--out", root / SUB_PATH]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return root


def shared_studio(tmp_path_factory):
    """The root of a studio that is built once for all the processes of a run."""
    own = tmp_path_factory.getbasetemp()
    run = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    with (run / "studio.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (run / "studio").exists():
            build_studio(run / "studio")
    return run / "studio"


class BareHost:
    """No compression and no headers. It counts what it sends, and can fail."""

    def __init__(self):
        self.url = ""
        self.sent = {}
        self.fails = lambda path: False


@contextlib.contextmanager
def bare_host(root):
    host = BareHost()

    class Handler(SimpleHTTPRequestHandler):
        def do_GET(self):
            if not host.fails(self.path):  # or else the connection just closes
                super().do_GET()

        def copyfile(self, source, target):
            data = source.read()
            host.sent[self.path] = host.sent.get(self.path, 0) + len(data)
            with contextlib.suppress(ConnectionError):
                target.write(data)

        def log_message(self, *_):
            pass

    with hosting(root, Handler) as url:
        host.url = url + SUB_PATH
        yield host


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


class Studio:
    def __init__(self, page, waits_for_checks=True):
        """The checks start after a pause, and take longer than the preview."""
        self.page = page
        self._settled = "[data-work=done]" if waits_for_checks else ":not([data-work=building])"
        self.preview = page.frame_locator("#preview")
        page.set_default_timeout(PATIENCE_MS)

    def settle(self):
        """Waits until the draft is built."""
        ended = f"html[data-ready]{self._settled}, #retry:not([hidden])"
        assert self.page.wait_for_selector(ended, state="attached").get_attribute("id") != "retry"
        return self

    def choose(self, name, content):
        data = content.encode() if isinstance(content, str) else content
        self.page.set_input_files("#file", {"name": name, "mimeType": "", "buffer": data})

    def bring(self, name, content):
        self.choose(name, content)
        return self.settle()

    def press(self, name):
        self.page.get_by_role("button", name=name).click()
        return self.settle()

    def agree(self, told=""):
        """Says yes to a change, after it has been told what it loses."""
        self.page.locator("#consent", has_text=told).locator("#agree").click()
        return self.settle()

    def point(self, **fields):
        """Sets the menus of columns, given as c1="name"."""
        for column, field in fields.items():
            self.page.select_option(f"[data-column='{column[1:]}']", field)
        self.page.click("#use-columns")
        return self.settle()

    def tab(self, name):
        self.page.click(f"#tab-{name}")

    def row(self, index):
        return self.page.locator(f"#rows > [data-index='{index}']")

    def names(self):
        inputs = self.page.locator("#rows [data-key=name]")
        return inputs.evaluate_all("inputs => inputs.map((input) => input.value)")

    def download(self, what):
        with self.page.expect_download() as started:
            self.page.click(f"#download-{what}")
        return started.value.path().read_bytes()

    def catalogue(self):
        return self.download("list").decode()

    def shows(self, text):
        self.preview.locator("body", has_text=text).wait_for()
