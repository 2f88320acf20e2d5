"""Makes one archive that holds Python, hoitoi with its pages, its libraries and a launcher.

The Python is conda-forge's, in the version that runs this script. For this computer's platform the
engines are compiled if there is a compiler; for another they are not.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from hoitoi import __version__
from tools.app.platforms import PLATFORMS, Platform, this_platform
from tools.app.runtime import PYTHON_VERSION, install_libraries, install_python, run

HERE = Path(__file__).parent
ROOT = HERE.parents[1]


def build_wheel(folder: Path, compiled: bool) -> Path:
    whole = {name: value for name, value in os.environ.items() if name != "HOITOI_GAMES"}
    command = (sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", folder, ROOT)
    run(*command, env=whole if compiled else {**whole, "HOITOI_PURE": "1"})
    (wheel,) = folder.glob("*.whl")
    return wheel


def add_launcher(app: Path, platform: Platform) -> None:
    script = (HERE / ("launcher.bat" if platform.is_windows else "launcher.sh")).read_text("utf-8")
    newline = "\r\n" if platform.is_windows else "\n"
    (app / platform.launcher).write_text(script, "utf-8", newline=newline)
    (app / platform.launcher).chmod(0o755)
    # With a mark, by which an older Notepad knows UTF-8.
    readme = (HERE / "README.txt").read_text("utf-8").format(launcher=platform.launcher)
    (app / "README.txt").write_text(readme, "utf-8-sig", newline=newline)
    shutil.copy(ROOT / "LICENSE", app / "LICENSE.txt")


def pack(app: Path, platform: Platform, folder: Path) -> Path:
    """A tar file keeps links and the right to run; Windows opens only a zip by itself."""
    folder.mkdir(parents=True, exist_ok=True)
    if not platform.is_windows:
        return Path(shutil.make_archive(str(folder / app.name), "gztar", app.parent, app.name))
    path = folder / f"{app.name}.zip"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for file in sorted(app.rglob("*")):
            archive.write(file, file.relative_to(app))  # Windows makes the folder as it extracts
    return path


def build(platform: Platform, folder: Path) -> Path:
    with tempfile.TemporaryDirectory() as scratch:
        app = Path(scratch, f"hoitoi-{__version__}-{platform.name}")
        print(f"Building {app.name}, with Python {PYTHON_VERSION}.", file=sys.stderr)
        install_python(app / "python", platform)
        wheel = build_wheel(Path(scratch), compiled=platform == this_platform())
        pinned = ("--constraint", ROOT / "requirements.lock")
        install_libraries(app / "python", platform, wheel, *pinned)
        add_launcher(app, platform)
        return pack(app, platform, folder)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.app", description=__doc__)
    parser.add_argument("--platform", choices=PLATFORMS, help="by default this computer's")
    parser.add_argument("--out", type=Path, default=ROOT / "dist", help="by default dist/")
    asked = parser.parse_args()
    platform = PLATFORMS.get(asked.platform) or this_platform()
    if platform is None:
        parser.error("there is no download for this computer: name another with --platform")
    if not shutil.which("micromamba"):
        parser.error("this needs micromamba, to fetch Python: see https://mamba.readthedocs.io")
    try:
        print(build(platform, asked.out.resolve()))
    except subprocess.CalledProcessError as error:
        sys.exit(f"{error.output}\n{error}")


if __name__ == "__main__":
    main()
