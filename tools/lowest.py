"""Prints the lowest version that pyproject.toml allows of each dependency, as requirements."""

import re
import tomllib
from itertools import chain
from pathlib import Path

project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))[
    "project"
]
for allowed in chain(project["dependencies"], *project["optional-dependencies"].values()):
    print(re.sub(r">=([\d.]+)(,<[\d.]+)?", r"==\1", allowed))
