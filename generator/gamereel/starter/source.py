"""Where a site's workflow installs gamereel from. Never PyPI, where the name may be anyone's."""

import ipaddress
import json
import re
import subprocess
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path
from urllib.parse import quote, urlsplit, urlunsplit
from urllib.request import url2pathname
from zlib import crc32

from gamereel.base.problems import InputError, Place, Problems, quoted
from gamereel.starter.wheel import checkout, wheel_of_this_copy
from gamereel.write.file import holds

WHEEL_FOLDER = Path(".github")
GIT_SECONDS = 10
EXAMPLE = "--source git+https://github.com/OWNER/gamereel@TAG"

_OPTION = Place("--source")
_HINT = f"Give a repository, an archive's address or a .whl file, as in {EXAMPLE}."
_SCP = re.compile(r"[\w.-]+@([\w.-]+):(?!//)(.+)")
_ARCHIVE = re.compile(r"\.(?:whl|zip|tar\.gz|tgz)$")
_HTTPS_TOO = ("github.com", "gitlab.com", "codeberg.org", "bitbucket.org")
_PRIVATE_ENDINGS = (".local", ".localhost", ".localdomain", ".lan", ".internal", ".home.arpa")


@dataclass(frozen=True, slots=True)
class InstallSource:
    requirement: str  # what pip installs
    wheel: bytes | None = None  # to be saved in the site, at `requirement`


def named_source(typed: str, site: Path, problems: Problems) -> InstallSource:
    text = re.sub(r"^gamereel\s*@\s*", "", typed.strip(), flags=re.IGNORECASE)
    if not text.isprintable():
        raise InputError(_OPTION, "The source holds a line break or a control character.", _HINT)
    if text.startswith("file:"):
        return _local(Path(url2pathname(text.removeprefix("file:").removeprefix("//"))), site)
    if "://" not in text and not _SCP.fullmatch(text):
        if re.match(r"[\w.-]*\s*(?:$|[\[=<>!~;])", text) and not _ARCHIVE.search(text):
            message = f"{quoted(text)} would install whatever has that name on PyPI."
            raise InputError(_OPTION, message, _HINT)
        return _local(Path(text), site)
    address = _address(text)
    if not address:
        raise InputError(_OPTION, "This is not an address that pip can install from.", _HINT)
    if re.match(r"[\w+]*https?://[^/]*@", text):
        hint = "For a private repository, pass a .whl file, or use a secret in the workflow."
        problems.warn(_OPTION, "The user name and password were left out of the workflow.", hint)
    if not _is_public(address):
        hint = "It needs an https address that works without signing in, or a .whl file."
        problems.warn(_OPTION, "GitHub can probably not reach this address.", hint)
    return InstallSource(address)


def own_source(place: Place, problems: Problems) -> InstallSource:
    """Where this copy came from; failing that, this copy itself."""
    folder = checkout()
    address = _pushed(folder, None, place, problems) if folder else _installed(place, problems)
    if address:
        return InstallSource(address)
    name, wheel = wheel_of_this_copy()
    problems.warn(
        place,
        "This copy of gamereel came from a place that GitHub cannot reach, so the workflows "
        f"install it from {name} in {WHEEL_FOLDER}.",
        f"Upload that file with the rest. Or delete it, and run init again with {EXAMPLE}.",
    )
    return _carried(name, wheel)


def beside_older(source: InstallSource, site: Path) -> InstallSource:
    """A wheel whose name is taken gets a folder of its own, since pip reads the name."""
    path = Path(source.requirement)
    if not source.wheel or not (site / path).exists() or holds(site / path, source.wheel):
        return source
    return _carried(f"{crc32(source.wheel):08x}/{path.name}", source.wheel)


def _carried(name: str, wheel: bytes) -> InstallSource:
    return InstallSource(f"./{(WHEEL_FOLDER / name).as_posix()}", wheel)


def _local(path: Path, site: Path) -> InstallSource:
    """A file or folder inside the site is used there. A wheel from elsewhere is copied in."""
    try:
        if not path.exists():
            raise InputError(_OPTION, f"There is no file {quoted(str(path), 200)}.", _HINT)
        if path.resolve().is_relative_to(site.resolve()):
            return InstallSource(f"./{path.resolve().relative_to(site.resolve()).as_posix()}")
        if path.suffix == ".whl":
            return _carried(path.name, path.read_bytes())
    except OSError as error:
        raise InputError(_OPTION, f"The file cannot be read: {error.strerror}.", _HINT) from None
    message = f"{quoted(str(path), 200)} is outside the site, so GitHub cannot reach it."
    raise InputError(_OPTION, message, f"{_HINT} With no --source, this copy is packed for you.")


def _installed(place: Place, problems: Problems) -> str | None:
    """The address that pip recorded when it installed this copy (PEP 610)."""
    try:
        record = json.loads(metadata.distribution("gamereel").read_text("direct_url.json") or "")
        url = record["url"]
        parts = urlsplit(url)
    except (metadata.PackageNotFoundError, ValueError, KeyError, TypeError):
        return None
    vcs = record.get("vcs_info", {})
    if parts.scheme == "file":
        folder = Path(url2pathname(parts.path))
        return _pushed(folder, vcs.get("commit_id", ""), place, problems)
    if parts.query:  # a signed download link: secret, and soon expired
        return None
    extras = [f"subdirectory={record['subdirectory']}"] if "subdirectory" in record else []
    if vcs:
        url = url if _SCP.fullmatch(url) else f"{vcs['vcs']}+{url}"
        url += f"@{vcs['commit_id']}"
    elif url.endswith(".whl") and (hashes := record.get("archive_info", {}).get("hashes")):
        # Only a wheel is pinned by its hash: hosts repack the archive of a branch.
        extras += [f"sha256={hashes['sha256']}"] if "sha256" in hashes else []
    address = _address(url + ("#" + "&".join(extras) if extras else ""))
    return address if address and _is_public(address) else None


def _pushed(folder: Path, commit: str | None, place: Place, problems: Problems) -> str | None:
    """A clone's public remote. `commit` is None for what is checked out, empty if unknown."""
    # Without its own .git, git would answer for a repository further up, such as the user's site.
    if not (folder / ".git").exists():
        return None
    is_changed = commit is None and _git(folder, "status", "--porcelain", "--untracked-files=no")
    commit = _git(folder, "rev-parse", "--verify", "HEAD") if commit is None else commit
    public = {}
    for remote in sorted(_git(folder, "remote").split(), key=lambda name: name != "origin"):
        url = _git(folder, "config", "--get", f"remote.{remote}.url")
        address = _address(url if _SCP.fullmatch(url) else f"git+{url}")
        if address and _is_public(address):
            public[remote] = address
    hint = f"To choose a version, delete the workflow and run init again with {EXAMPLE}."
    for remote, address in public.items():
        if commit and _git(folder, "for-each-ref", "--contains", commit, f"refs/remotes/{remote}/"):
            if is_changed:
                problems.warn(place, "The workflow's gamereel lacks this copy's local edits.", hint)
            return f"{address}@{commit}"
    if not public:
        return None
    message = "This copy's commit is not known to be online, so the workflow installs the newest."
    problems.warn(place, message, hint)
    return next(iter(public.values()))


def _git(folder: Path, *arguments: str) -> str:
    try:
        done = subprocess.run(
            ["git", "--no-optional-locks", "-C", str(folder), *arguments],
            capture_output=True,
            timeout=GIT_SECONDS,
            check=True,
        )
    except (OSError, subprocess.SubprocessError):
        return ""
    return done.stdout.decode(errors="replace").strip()


def _address(text: str) -> str | None:
    """`text` as pip wants it, without credentials, or None if it is no such address."""
    if scp := _SCP.fullmatch(text):
        text = f"git+ssh://{text.partition('@')[0]}@{scp[1]}/{scp[2].lstrip('/')}"
    try:
        parts = urlsplit(text)
    except ValueError:
        return None
    vcs, _, transport = parts.scheme.rpartition("+")
    if not parts.hostname or transport not in ("https", "http", "ssh") or vcs not in ("", "git"):
        return None
    user, _, host = parts.netloc.rpartition("@")
    if transport == "ssh" and parts.hostname in _HTTPS_TOO:  # the workflow has no SSH key
        transport, host = "https", parts.hostname
    elif transport == "ssh" and user:
        host = f"{user.partition(':')[0]}@{host}"
    scheme = transport if not vcs and _ARCHIVE.search(parts.path) else f"git+{transport}"
    # pip reads "; " as the start of a condition, and a space has no place in an address.
    return urlunsplit((scheme, host, *parts[2:])).replace(" ", quote(" "))


def _is_public(address: str) -> bool:
    parts = urlsplit(address)
    host = parts.hostname or ""
    if not parts.scheme.endswith("https"):
        return False
    try:
        return ipaddress.ip_address(host).is_global
    except ValueError:
        return "." in host and not host.endswith(_PRIVATE_ENDINGS)
