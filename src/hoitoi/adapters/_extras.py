"""Says which extra to install when an adapter's library is missing."""

from importlib.util import find_spec

from hoitoi._extras import how_to_install


def require(extra: str, *modules: str) -> None:
    for module in modules:
        if find_spec(module) is None:
            advice = f"hoitoi.adapters.{extra} needs {module}. Run: {how_to_install(extra)}"
            raise ModuleNotFoundError(advice, name=module)
