"""Says which extra to install when an adapter's library is missing."""

from importlib.util import find_spec


def require(extra: str, *modules: str) -> None:
    for module in modules:
        if find_spec(module) is None:
            advice = f"hoitoi.adapters.{extra} needs {module}: pip install 'hoitoi[{extra}]'"
            raise ModuleNotFoundError(advice, name=module)
