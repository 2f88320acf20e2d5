"""A Python that runs from any folder, and the libraries in it."""

import json
import shutil
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

from tools.app.platforms import Platform

# Ours, so that engines compiled here fit it.
PYTHON_VERSION = f"{sys.version_info.major}.{sys.version_info.minor}"
# Built into OpenSSL as the home of its settings. It must be a place where no other user can write.
NOMINAL_PREFIX = "/opt/hoitoi"

UNUSED_PACKAGES = ("tk", "readline", "ncurses", "ld_impl", "libgomp", "vcomp", "ucrt", "zstd")
UNUSED = (
    *("conda-meta", "etc", "include", "libs", "Scripts", "Tools", "compiler_compat", "*-conda-*"),
    *("share/doc", "share/info", "share/man", "lib/pkgconfig"),
    *("lib/cmake", "lib/*.a", "**/*.pdb"),
)
UNUSED_IN_LIBRARY = ("test", "idlelib", "tkinter", "ensurepip", "config-*", "site-packages/*")


def run(*command: str | Path, env: Mapping[str, str] | None = None) -> None:
    """Its output is shown only if it fails."""
    ran = subprocess.run(command, env=env, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    if ran.returncode:
        output = ran.stdout.decode(errors="replace")
        raise subprocess.CalledProcessError(ran.returncode, " ".join(map(str, command)), output)


def library_of(python: Path, platform: Platform) -> Path:
    return python / ("Lib" if platform.is_windows else f"lib/python{PYTHON_VERSION}")


def remove(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)


def install_from_conda_forge(folder: Path, platform: Platform, *arguments: str) -> None:
    run(
        *("micromamba", "create", "--yes", "--prefix", folder, "--platform", platform.conda),
        *("--override-channels", "--channel", "conda-forge", *arguments),
    )


def install_python(python: Path, platform: Platform) -> None:
    options = ("--always-copy", "--no-pyc", "--relocate-prefix", NOMINAL_PREFIX)
    install_from_conda_forge(python, platform, *options, f"python={PYTHON_VERSION}")
    for record in python.glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        if package["name"].startswith(UNUSED_PACKAGES):
            for file in package["files"]:
                remove(python / file)
        elif (licenses := Path(package["extracted_package_dir"], "info/licenses")).is_dir():
            shutil.copytree(licenses, python / "licenses" / package["name"])
    unused = [path for pattern in UNUSED for path in python.glob(pattern)]
    library = library_of(python, platform)
    unused += [path for pattern in UNUSED_IN_LIBRARY for path in library.glob(pattern)]
    if platform.is_windows:
        # conda finds these through PATH. Beside the modules that need them, Windows finds them.
        for dll in python.glob("Library/bin/*.dll"):
            if not (python / dll.name).exists():
                dll.rename(python / "DLLs" / dll.name)
        unused += [python / name for name in ("Library", "bin", "share")]
        # Where letter case counts, pip was put in a second folder.
        unused += [each for each in python.iterdir() if each.name == "lib"]
    else:
        unused += python.glob("lib/libpython*.so*")  # the program holds its own copy
        unused += [each for each in python.glob("bin/*") if each.name != f"python{PYTHON_VERSION}"]
    for path in unused:
        remove(path)
    if not platform.is_windows:
        (python / f"bin/python{PYTHON_VERSION}").rename(python / "bin/python")


def install_libraries(python: Path, platform: Platform, *what: str | Path) -> None:
    """uv, unlike pip, reads requirements' markers for another platform than its own."""
    target = library_of(python, platform) / "site-packages"
    run(
        *(sys.executable, "-m", "uv", "pip", "install", "--python", sys.executable),
        *("--target", target, "--python-platform", platform.wheels, "--link-mode", "copy"),
        *("--only-binary", ":all:", *what),
    )
    # These name this computer's folders.
    for path in (target / "bin", target / "Scripts", *target.glob("*.dist-info/direct_url.json")):
        remove(path)
