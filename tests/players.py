"""What the server's and the browser's tests of keys and recoveries share."""

from click.testing import CliRunner

from hoitoi.cli import hoitoi
from tests.databases import url_of
from tests.running_server import Player


def owner_link(server):
    printed = CliRunner().invoke(hoitoi, ["owner", "--database", url_of(server.database)])
    assert printed.exit_code == 0, printed.output
    return printed.output.split()[-1]


def make_owner(player):
    code = owner_link(player.server).partition("#")[2]
    assert player.post("/app/owner", code=code).status_code == 204
    return player


def key_of(player, replace=False):
    return player.post("/app/me/key", replace=replace).json()["code"]


def use_key(server, key, **more):
    return server.http.post("/api/app/key", json={"code": key, **more})


def with_key(server, key, **more):
    return Player(server, use_key(server, key, **more).json()["token"])


def ask_owner(owner, name):
    """The device that asks, and its request as the owner sees it."""
    asked = owner.server.http.post("/api/app/recovery", json={"name": name}).json()
    request = owner.get("/app/me").json()["requests"][-1]
    assert (request["name"], request["number"]) == (name, asked["number"])
    return Player(owner.server, asked["token"]), request["id"]


def recover(owner, name):
    """A new device of the latest player of that name."""
    device, request = ask_owner(owner, name)
    player = owner.get("/app/owner/players", name=name).json()[0]["id"]
    assert owner.post("/app/owner/approve", request=request, player=player).status_code == 204
    return device
