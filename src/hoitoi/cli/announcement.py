"""What `hoitoi serve` tells the host when it has started, and when it cannot."""

from collections.abc import Iterator

from hoitoi.cli.language import text
from hoitoi.server.network.exposure import Exposure
from hoitoi.server.network.listening import PortInUse
from hoitoi.storage.lock import InUse


def started(
    language: str, exposure: Exposure, database: str, has_password: bool, owner_link: str | None
) -> Iterator[str]:
    yield text(language, "serve.open", address=exposure.own_origin())
    yield from _who_can_join(language, exposure, has_password)
    if exposure.tunnel.state != "closed":
        yield text(language, "serve.tunnel_reopened")
    if owner_link:
        yield text(language, "serve.owner_link", link=owner_link)
    yield text(language, "serve.saved_in", database=database)
    yield text(language, "serve.how_to_stop")


def _who_can_join(language: str, exposure: Exposure, has_password: bool) -> Iterator[str]:
    admits, addresses = exposure.admits(), text(language, "serve.or").join(exposure.origins())
    where = addresses or text(language, "serve.this_address")
    if admits == "nobody":
        if exposure.tunnel.state == "closed":
            yield text(
                language, "serve.only_here" if exposure.is_fixed else "serve.only_here_until"
            )
    elif admits == "known":
        yield text(language, "serve.friends_return", where=where)
        yield text(language, "serve.no_new_players")
    else:
        yield text(language, "serve.friends_join", where=where)
        if not has_password:
            key = "serve.open_to_internet" if exposure.public_url else "serve.open_to_network"
            yield text(language, key)


def cannot_start(language: str, error: Exception, database: str) -> str:
    """The usual causes are translated. The rest are given in English."""
    if isinstance(error, PortInUse):
        return text(language, "serve.port_in_use", port=error.port)
    if isinstance(error, InUse):
        key = "serve.second_server" if error.origin else "serve.games_in_use"
        return text(language, key, address=error.origin, database=database)
    return text(language, "serve.cannot_start", cause=error)
