"""What docs/hosts/serving.md and docs/hosts/limits.md tell a host is so."""

import json
import os
import re
import shutil
import socket
import ssl
import subprocess
import sys
from contextlib import suppress

import httpx
import pytest
from websockets.sync.client import connect

from hoitoi._nesting import DEEPEST_NESTING
from hoitoi.cli.serve import serve
from hoitoi.server import limits, metrics
from hoitoi.tables import limits as table_limits
from tests.cli.command import complaint
from tests.night import upload
from tests.running_server import Player, Server, eventually
from tests.test_manual import ROOT, blocks

NAME = "games.example.org"
SERVING, LIMITS = (
    (ROOT / f"docs/hosts/{page}.md").read_text("utf-8") for page in ("serving", "limits")
)


def program(name):
    found = shutil.which(name, path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
    return found or pytest.skip(f"{name} is not installed")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def nginx_configuration(folder, plain_port, secure_port, upstream_port):
    """The manual's, with only its ports and files moved, under logs such as Debian sets up."""
    (site,) = blocks("docs/hosts/serving.md", "nginx")
    for ours, here in {
        "listen 443": f"listen 127.0.0.1:{secure_port}",
        "listen 80": f"listen 127.0.0.1:{plain_port}",
        ":8688": f":{upstream_port}",
        f"/etc/letsencrypt/live/{NAME}": str(folder),
    }.items():
        site = site.replace(ours, here)
    kinds = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"
    temporary = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    main = f"daemon off; master_process off; pid {folder}/pid; events {{}}"
    main += f" error_log {folder}/error.log info;"
    return f"{main} http {{ access_log {folder}/access.log; {temporary}\n{site} }}"


@pytest.fixture
def behind_nginx(tmp_path):
    """A server whose `http` goes through nginx; nginx's two ports; what trusts its certificate."""
    nginx, certificate = program("nginx"), tmp_path / "fullchain.pem"
    self_signed = f"req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN={NAME}"
    self_signed += f" -addext subjectAltName=DNS:{NAME},IP:127.0.0.1"
    self_signed += " -keyout privkey.pem -out fullchain.pem"
    subprocess.run([program("openssl"), *self_signed.split()], cwd=tmp_path, check=True)
    flags = re.search(r"Start hoitoi with `(.*?)`", SERVING)[1].split()
    with Server(tmp_path, *flags, "--password", "sesame") as server:
        port, trust = free_port(), ssl.create_default_context(cafile=certificate)
        configuration = nginx_configuration(tmp_path, plain := free_port(), port, server.port)
        (tmp_path / "conf").write_text(configuration, "utf-8")
        proxy = subprocess.Popen([nginx, "-e", "stderr", "-c", tmp_path / "conf"])
        try:
            from_elsewhere = httpx.HTTPTransport(trust, local_address="127.0.0.2")
            server.http = httpx.Client(
                base_url=f"https://127.0.0.1:{port}",
                headers={"Host": NAME, "Origin": f"https://{NAME}"},
                transport=from_elsewhere,
                timeout=60,
            )

            def is_up():
                assert proxy.poll() is None
                with suppress(httpx.ConnectError):
                    return server.http.get("/api/health").is_success

            eventually(is_up)
            yield server, plain, port, trust
        finally:
            proxy.kill()
            proxy.wait()


@pytest.mark.skipif(sys.platform != "linux", reason="needs a second loopback address")
def test_a_game_is_played_over_https_through_the_manuals_nginx(behind_nginx):
    server, _, port, trust = behind_nginx
    guess = {"name": "Ada", "password": "guess"}
    server.http.post("/api/players", json=guess, headers={"X-Forwarded-For": "192.0.2.1"})
    assert "A wrong password came from 127.0.0.2." in server.printed()
    answer = server.http.post("/api/players", json={**guess, "password": "sesame"})
    ada = Player(server, answer.json()["token"])
    table = ada.open(["human", "random"])
    (link,) = ada.get(f"/app/tables/{table}/invitation").json()["links"]
    assert link["url"] == f"https://{NAME}/t/{table}"

    url, wire = (
        f"wss://{NAME}/api/tables/{table}/live",
        socket.create_connection(("127.0.0.1", port)),
    )
    with connect(url, sock=wire, ssl=trust, origin=f"https://{NAME}") as live:
        live.send(json.dumps({"token": ada.token}))
        first = json.loads(live.recv(60))
        live.send(json.dumps({"turn": first["turn"], "move": first["legal"][0]}))
        eventually(lambda: json.loads(live.recv(60))["turn"] != first["turn"])

    for _ in range(3):  # the refusal races with the rest of the body
        assert upload(ada, b"x" * (limits.LARGEST_UPLOAD + 1)).json()["key"] == "refuse.too_large"
    assert server.http.get("/metrics").status_code == 403
    assert ada.post("/app/network").status_code == 403


@pytest.mark.skipif(sys.platform != "linux", reason="needs a second loopback address")
def test_the_manuals_nginx_logs_no_tables_address(behind_nginx, tmp_path):
    server, plain_port, _, _ = behind_nginx
    page = "/t/a-secret-table-id"
    assert server.http.get(f"http://127.0.0.1:{plain_port}{page}").status_code == 301
    assert server.http.get(page).status_code in (200, 503)  # without built pages
    server.process.kill()
    server.process.wait()
    for _ in range(2):  # a request is logged after its answer
        assert server.http.get(page, headers={"Referer": page}).status_code == 502
    logged = "".join((tmp_path / f"{log}.log").read_text("utf-8") for log in ("access", "error"))
    assert "nginx/" in logged
    assert page not in logged


def test_systemd_accepts_the_manuals_units(tmp_path):
    units = [tmp_path / "hoitoi.service", tmp_path / "hoitoi-backup.service"]
    for unit, text in zip(units, blocks("docs/hosts/serving.md", "ini"), strict=True):
        unit.write_text(text.replace("/opt/hoitoi/bin/hoitoi", sys.executable), "utf-8")
    checked = subprocess.run([program("systemd-analyze"), "verify", *units], capture_output=True)
    assert (checked.returncode, b"hoitoi" in checked.stderr) == (0, False), checked.stderr


def test_the_manual_has_every_flag_and_metric():
    flags = {flag for option in serve.params for flag in option.opts}
    assert set(re.findall(r"^\| `(--[\w-]+)", SERVING, re.M)) == flags
    kept = {each.name for each in metrics.REGISTRY.collect() if each.name.startswith("hoitoi")}
    assert set(re.findall(r"`(hoitoi_\w+?)(?:_total)?`", SERVING)) == kept


def test_the_manual_states_the_limits_that_are_in_force():
    def figures(heading):
        section = LIMITS.partition(f"## {heading}\n")[2].partition("\n## ")[0]
        cells = re.findall(r"\| ([\d,.]+) (?=\|)", section)
        return [float(cell.replace(",", "")) for cell in cells]

    scaled = vars(limits.USUAL).values()
    rates = [each for each in scaled if isinstance(each, limits.Rate)]
    unscaled = [limits.WRONG_PASSWORDS, limits.RECOVERY_REQUESTS]
    assert figures("Rates") == [part for rate in rates + unscaled for part in rate]
    assert figures("Amounts") == [each for each in scaled if each not in rates][:-1]
    named = vars(table_limits) | vars(limits)
    fixed = {name: value for name, value in named.items() if type(value) is int}
    del (
        fixed["SHORTEST_CLOCK"],
        fixed["LONGEST_CLOCK"],
    )  # with `move_seconds`, in http.md
    for name, value in {
        **fixed,
        "nesting": DEEPEST_NESTING,
        "workers": limits.USUAL.workers,
    }.items():
        assert re.search(rf" ({value:,}|{value / 1024:g} KB|{value / 1024**2:g} MB) ", LIMITS), name


@pytest.mark.parametrize(
    ("flag", "value"),
    [
        ("--password", " "),
        ("--allow-host", "http://games.lan"),
        ("--allow-host", "games.lan:8688"),
        ("--trust-proxy", "nginx"),
        ("--limit-scale", "0"),
        ("--limit-scale", "nan"),
    ],
)
def test_a_flag_of_no_use_is_refused(flag, value):
    assert flag in complaint("serve", flag, value)
