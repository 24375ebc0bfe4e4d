"""The studio's engine under this Python, used as page/intake.ts uses it."""

import base64
import json

from studio.engine.commands import answer
from support.sites import SAMPLE
from support.studio import unzipped

SAMPLE_TEXT = SAMPLE.read_text("utf-8")


def ask(command, **arguments):
    return json.loads(answer(json.dumps([command, arguments])))


def encoded(content):
    if isinstance(content, dict):
        return {path: encoded(one) for path, one in content.items()}
    return base64.b64encode(content.encode() if isinstance(content, str) else content).decode()


def tallies(listing):
    return {one["code"]: one["names"] for one in listing["changes"]}


def losses(listing):
    return {
        f"{one['code']} {one['field'] or ''}".strip(): one["count"] for one in listing["losses"]
    }


class Desk:
    """A draft, and the list that was last brought to it. A listing with losses needs `agree()`."""

    def __init__(self, text=None, files=None, language="en"):
        self.text, self.files = text or SAMPLE_TEXT, encoded(files or {})
        self.is_sample, self.language = text is None, language
        self.typed_over = None

    def ask(self, command, **arguments):
        if self.typed_over and command in ("bring", "project", "list"):
            arguments["typed_over"] = self.typed_over
        return ask(command, text=self.text, files=self.files, **arguments)

    def edit(self, *edits):
        self.text = ask("edit", text=self.text, edits=edits)["text"]
        return self

    def set(self, *path, value, **flags):
        return self.edit({"op": "set", "path": path, "value": value, **flags})

    def retype(self, old, new):
        """In the YAML tab."""
        assert old in self.text
        self.typed_over = self.typed_over or self.text
        self.text = self.text.replace(old, new)
        return self

    def rename(self, index, name):
        return self.set("games", index, "name", value=name, keepsId=True)

    @property
    def form(self):
        return ask("edit", text=self.text, edits=[])["form"]

    @property
    def games(self):
        return self.form["games"]

    @property
    def names(self):
        return [game.get("name") for game in self.games]

    def bring(self, content, name="shelf.csv", way="update"):
        self._list = {"name": name, "data": encoded(content)}
        self._choices = {"way": "replace" if self.is_sample else way}
        self._met = "" if self.is_sample else self.text
        self._taken = self._earlier = None
        return self._read()

    def paste(self, text):
        return self.bring(text, "pasted.txt", "add")

    def choose(self, **changes):
        if changes.keys() & {"columns", "sheet", "encoding"} and not self._earlier:
            self._earlier = self._taken or self.listing
        self._choices |= changes | ({"pointed": True} if changes.get("columns") else {})
        return self._read()

    def agree(self):
        listing = self.listing
        assert listing["ok"], (listing["problems"], listing["questions"])
        self.text, self.files, self.is_sample = listing["text"], listing["files"], False
        self._choices["way"] = "add" if listing["way"] == "add" else "update"
        self._taken, self._earlier, self.typed_over = listing, None, None
        return self

    def download(self, what):
        made = self.ask(what)
        assert made["problems"] == [], made["problems"]
        return base64.b64decode(made["data"])

    def all_downloaded(self):
        """Every file of every download, unpacked, as one text."""
        files = [self.download("list"), self.download("page")]
        for what in ("site", "project"):
            files += unzipped(self.download(what)).values()
        return b"\n".join(files).decode(errors="replace")

    def _read(self):
        earlier = self._earlier and {**self._earlier, "met": self._met}
        question = {"sample": self.is_sample, "language": self.language, "earlier": earlier}
        self.listing = self.ask("bring", **question, **self._list, **self._choices)
        if self.listing["ok"] and not self.listing["losses"]:
            self.agree()
        return self.listing
