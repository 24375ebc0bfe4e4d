"""Compiles the standard library and the packages into one zip, so that no visit has to.

compile.mjs runs this inside Pyodide, with the tools' folder at /mnt.
"""

import marshal
import warnings
from collections.abc import Iterator
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile, ZipInfo

TOOLS = Path("/mnt")
PACKAGES = TOOLS / "site-packages"
DATA = "chardet/models/*.bin"  # all that the packages need besides their code
UNCHECKED_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
READS_ITS_DOCSTRINGS = ("pyodide/", "_pyodide/")
# The largest parts that nothing in gamereel or its packages needs in a browser.
UNUSED = (
    *("_pydatetime", "_pyio", "_pyrepl/", "bdb", "doctest", "ftplib", "http/cookiejar"),
    *("http/server", "imaplib", "logging/config", "logging/handlers", "mailbox"),
    *("multiprocessing/", "optparse", "pdb", "pickletools", "plistlib", "poplib", "profile"),
    *("pstats", "pydoc", "smtplib", "sqlite3/", "unittest/", "wsgiref/", "xmlrpc/"),
)


def sources() -> Iterator[tuple[str, bytes]]:
    with ZipFile(TOOLS / "node_modules/pyodide/python_stdlib.zip") as standard:
        for name in standard.namelist():
            if name.endswith(".py") and not name.startswith(UNUSED):
                yield name, standard.read(name)
    for path in sorted(PACKAGES.glob("**/*.py")):
        if path.relative_to(PACKAGES).parts[0] != "bin":
            yield str(path.relative_to(PACKAGES)), path.read_bytes()


def main() -> None:
    warnings.simplefilter("ignore", SyntaxWarning)
    with ZipFile(TOOLS / "library.zip", "w") as library:
        for name, source in sources():
            optimize = 0 if name.startswith(READS_ITS_DOCSTRINGS) else 2
            code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
            library.writestr(ZipInfo(f"{name}c"), UNCHECKED_HEADER + marshal.dumps(code))
        for path in sorted(PACKAGES.glob(DATA)):
            library.writestr(ZipInfo(str(path.relative_to(PACKAGES))), path.read_bytes())


if __name__ == "__main__":
    main()
