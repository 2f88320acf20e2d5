"""A base class that pickles the same way compiled, uncompiled, and under a plug-in's subclass."""

from typing import Any

from mypy_extensions import mypyc_attr


# Not an ABC: a compiled class that inherits ABC unpickles empty, without an error.
@mypyc_attr(serializable=True, allow_interpreted_subclasses=True)
class Picklable:
    def __getstate__(self) -> dict[str, Any]:
        names = [*getattr(self, "__mypyc_attrs__", ()), *getattr(self, "__dict__", ())]
        return {
            name: getattr(self, name)
            for name in names
            if name != "__dict__" and hasattr(self, name)
        }

    def __setstate__(self, fields: dict[str, Any]) -> None:
        for name, value in fields.items():
            setattr(self, name, value)
