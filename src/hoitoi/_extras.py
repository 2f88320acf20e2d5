"""How to add one of hoitoi's optional parts."""

import os
import sys
from importlib.metadata import requires
from pathlib import Path


def how_to_install(extra: str) -> str:
    """A command that suits every shell, and leaves hoitoi as it is installed.

    It names the libraries themselves, since no package index has hoitoi.
    """
    listed = (each.partition(";") for each in requires("hoitoi") or [])
    libraries = [f'"{library}"' for library, _, marker in listed if f'"{extra}"' in marker]
    return f"{_python()} -m pip install {' '.join(libraries)}"


def _python() -> str:
    """From here if it can be, since PowerShell does not run a path that needs quotes."""
    python, here = Path(sys.executable), Path.cwd()
    path = f".{os.sep}{python.relative_to(here)}" if python.is_relative_to(here) else str(python)
    return f'"{path}"' if " " in path else path
