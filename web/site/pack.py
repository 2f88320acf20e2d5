"""Run by build.js inside Pyodide, whose bytecode it writes: compiling would double each start.

It reads the repository at /repository and wheels at /wheels, and writes to /out.
"""

import importlib.util
import marshal
import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path
from zipfile import ZipFile, ZipInfo

REPOSITORY, WHEELS, OUT = Path("/repository"), Path("/wheels"), Path("/out")
LANGUAGES = ("en", "zh-Hant", "zh-Hans")
OUR_FOLDERS = ("core", "games", "bots", "network", "lab", "adapters", "tables", "browser")
DATA = (".json", ".csv", ".toml")
# The larger parts of the standard library that no game has a use for
UNUSED = (
    *("_pyrepl", "_pydecimal", "_pydatetime", "_pyio", "pydoc", "doctest", "pdb", "unittest"),
    *("xml", "http", "wsgiref", "html", "multiprocessing", "sqlite3", "ctypes", "dbm", "curses"),
    *("tarfile", "mailbox", "imaplib", "smtplib", "ftplib", "optparse", "pickletools", "difflib"),
    *("encodings/cp", "encodings/mac_", "encodings/iso", "encodings/koi"),
)
USED_AFTER_ALL = ("encodings/cp437", "encodings/cp1252")
UNUSED_OF_NUMPY = {"tests", "testing", "f2py", "random", "fft", "polynomial", "ma", "_pyinstaller"}

Files = Iterator[tuple[str, bytes]]


def compiled(name: str, content: bytes, optimize: int = 0) -> tuple[str, bytes]:
    if not name.endswith(".py"):
        return name, content
    code = compile(content, name, "exec", dont_inherit=True, optimize=optimize)
    return f"{name}c", importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def write_zip(name: str, files: Files) -> str:
    """Undated, so that the same files are not fetched again. It is compressed as a whole, later."""
    with ZipFile(OUT / name, "w") as archive:
        for path, content in sorted(files):
            archive.writestr(ZipInfo(path), content)
    return str(OUT / name)


def files_in(path: Path | str) -> Files:
    with ZipFile(path) as archive:
        for name in archive.namelist():
            if not name.endswith("/"):
                yield name, archive.read(name)


def libraries() -> Files:
    for wheel in set(WHEELS.glob("*.whl")) - set(WHEELS.glob("numpy-*")):
        for name, content in files_in(wheel):
            if name.endswith((".py", ".so")) or "LICENSE" in name:
                yield compiled(name, content)


def numpy() -> Files:
    for name, content in files_in(next(WHEELS.glob("numpy-*"))):
        is_code = name.endswith((".py", ".so")) and not set(name.split("/")) & UNUSED_OF_NUMPY
        if is_code or "LICENSE" in name:
            yield compiled(name, content)


def networks() -> Files:
    for path in (REPOSITORY / "src/hoitoi/games").rglob("*.npz"):
        yield str(path.relative_to(REPOSITORY / "src")), path.read_bytes()


def hoitoi() -> Files:
    package = REPOSITORY / "src/hoitoi"
    inside = [path for folder in OUR_FOLDERS for path in (package / folder).rglob("*.*")]
    for path in (*package.glob("*.py"), *inside):
        if path.suffix in (".py", *DATA):
            # _build.py guards against stale machine code, and would look for sources.
            content = b"" if path == package / "_build.py" else path.read_bytes()
            yield compiled(str(path.relative_to(package.parent)), content)
    project = tomllib.loads((REPOSITORY / "pyproject.toml").read_text("utf-8"))["project"]
    games = [f"{id} = {where}" for id, where in project["entry-points"]["hoitoi.games"].items()]
    yield "hoitoi.dist-info/METADATA", b"Name: hoitoi\n"
    yield "hoitoi.dist-info/entry_points.txt", "\n".join(["[hoitoi.games]", *games]).encode()


def standard_library() -> Files:
    """What has been imported by now is compiled. The rest stays as source, which is smaller."""
    archive = next(path for path in sys.path if path.startswith("/lib/") and path.endswith(".zip"))
    imported = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    for name, content in files_in(archive):
        if f"{archive}/{name}" in imported:
            yield compiled(name, content, optimize=0 if "pyodide" in name else 2)
        elif name.startswith(USED_AFTER_ALL) or not name.startswith(UNUSED):
            yield name, content


async def save_answers() -> None:
    """Those that would import every game, and that the first page needs at once."""
    from hoitoi._catalog import catalog
    from hoitoi.browser.host import Host

    host = Host(disk=None, think=None)
    books = [f"texts/{language}" for language in LANGUAGES]
    for path in ("games", *books, *(f"{book}/{game}" for book in books for game in catalog())):
        status, _, answer = (await host.request("", "GET", f"/app/{path}")).partition(" ")
        if status != "200":
            raise RuntimeError(answer)
        (OUT / f"{path.replace('/', '-')}.json").write_text(answer, "utf-8")
    await host.service.close()


async def pack() -> None:
    with ZipFile(write_zip("libraries.zip", libraries())) as archive:
        archive.extractall("/libraries")
    sys.path[:0] = [write_zip("hoitoi.zip", hoitoi()), "/libraries"]
    await save_answers()
    write_zip("numpy.zip", numpy())
    write_zip("networks.zip", networks())
    write_zip("python_stdlib.zip", standard_library())
