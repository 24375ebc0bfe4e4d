"""An owner's catalogue and list, month after month: through the command, or quickly in memory."""

import gamereel as api
from gamereel.base.problems import Problems
from gamereel.editing.catalogue import CatalogueText
from gamereel.read.catalogue.reader import read_catalogue
from support.sites import ROOT, gamereel, write

MAY = """\
Name,Players,Minutes,Link,Notes
Azul,2-4,30,example.org/azul,secret one
Catan,3-4,60,,secret two
Go,2,45,example.org/go,
"""


class Club:
    def __init__(self, folder):
        self.list, self.path = folder / "list.csv", folder / "games.yaml"

    def run(self, rows, *options):
        return gamereel("import", write(self.list, rows), "--out", self.path, *options)

    def update(self, rows, *options):
        run = self.run(rows, "--update", *options)
        assert run.code == 0, run.err
        return " ".join(run.out.split())

    def edit(self, old, new):
        assert old in self.text
        self.path.write_text(self.text.replace(old, new), "utf-8")

    @property
    def text(self):
        return self.path.read_text("utf-8")

    @property
    def lines(self):
        return [
            one for one in self.text.splitlines() if not one.startswith(("  hashes", "  fields"))
        ]

    @property
    def files(self):
        return sorted(path.name for path in self.path.parent.iterdir())

    def values(self, key):
        return [game.get(key) for game in CatalogueText(self.text).games]

    @property
    def ids(self):
        return [game["id"] for game in api.build(self.path).report["games"]]


def ids_in(text):
    reading = read_catalogue(ROOT / "nowhere" / "games.yaml", problems := Problems(), text)
    assert reading, list(problems)
    return [game.id for game in reading.site.games]


class Draft:
    def __init__(self, rows, **options):
        result = api.import_list(data=rows.encode(), name="list.csv", trial=False, **options)
        assert result.ok, result.problems
        self.text = result.text

    def tried(self, rows, **options):
        options = {"name": "list.csv", "trial": False} | options
        data = rows.encode() if isinstance(rows, str) else rows
        return api.update_list(self.text, data=data, **options)

    def asks(self, rows, **options):
        """The codes of the questions at which an update stops."""
        result = self.tried(rows, **options)
        assert bool(result.text) != bool(result.report["questions"]), result.problems
        return [question["code"] for question in result.report["questions"]]

    def update(self, rows, **options):
        result = self.tried(rows, **options)
        assert result.ok, result.problems
        self.text = result.text
        assert self.tried(rows, **options | {"yes": False}).text == self.text
        return result.report

    def edit(self, old, new):
        assert self.text.count(old) == 1
        self.text = self.text.replace(old, new)

    def set(self, at, key, value):
        catalogue = CatalogueText(self.text)
        catalogue.set_field(at, key, value)
        self.text = catalogue.text

    def values(self, *keys):
        rows = [tuple(map(game.get, keys)) for game in CatalogueText(self.text).games]
        return rows if keys[1:] else [value for (value,) in rows]

    @property
    def ids(self):
        return ids_in(self.text)
