"""A server whose `cloudflared` is a stand-in, and callers who come through it."""

import json
import os
import shlex
import socket
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

import httpx
import pytest

from tests.running_server import NO_TLS, Player, Server, eventually

STAND_IN = Path(__file__).with_name("stand_in.py")
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a shell script")


class Tunnelled(Server):
    """The data folder is searched first, so the stand-in hides any real `cloudflared`."""

    def __init__(self, folder, *arguments, installed=True, env=os.environ, **more):
        path = f"{folder / 'data'}{os.pathsep}{env['PATH']}"  # PostgreSQL has no data folder
        super().__init__(folder, "--pace", "0", *arguments, env={**env, "PATH": path}, **more)
        self.orders = folder / "stand-in"
        self.orders.mkdir()
        self.behave()
        if installed:
            self.install()

    def install(self):
        command = shlex.join([sys.executable, str(STAND_IN), str(self.orders)])
        self.data.mkdir(mode=0o700, exist_ok=True)
        draft = self.data / "draft"
        draft.write_text(f'#!/bin/sh\nexec {command} "$@"\n', "utf-8")
        draft.chmod(0o700)
        draft.rename(self.data / "cloudflared")

    def behave(self, **settings):
        self._write("settings", json.dumps(settings))

    def order(self, words):
        self._write("order", words)
        eventually(lambda: not (self.orders / "order").exists())

    def _write(self, name, text):
        (self.orders / "draft").write_text(text, "utf-8")
        (self.orders / "draft").replace(self.orders / name)

    def runs(self):
        return [json.loads(line) for line in (self.orders / "runs").read_text("utf-8").splitlines()]

    def status(self):
        return self.http.get("/api/app/tunnel").json()

    def when(self, state):
        return eventually(lambda: (status := self.status())["state"] == state and status)

    def open_tunnel(self, host):
        assert host.post("/app/tunnel", open=True).status_code == 204
        return self.abroad()

    def abroad(self, unlike=None):
        """Once the tunnel is open, at another address than that of `unlike`."""

        def link():
            url = self.when("open")["link"]["url"]
            return not (unlike and url.startswith(unlike.origin)) and url

        return Abroad(eventually(link), self.runs()[-1])


class Abroad:
    """Has what `Player` needs of a server."""

    def __init__(self, link, run):
        parts = urlsplit(link)
        self.origin, self.host = f"https://{parts.netloc}", parts.netloc
        self.key = parts.fragment.removeprefix("invite=")
        self.port, self.listener = run["proxy"], run["listener"]
        self.http = httpx.Client(
            base_url=f"http://127.0.0.1:{self.port}", timeout=60, trust_env=False, verify=NO_TLS
        )

    def enter(self, name="Bo", **more):
        return self.http.post("/api/players", json={"name": name, "invitation": self.key, **more})

    def player(self, name="Bo", **more):
        return Player(self, self.enter(name, **more).json()["token"])

    def directly(self, method, path, headers, **more):
        """At the tunnel's listener, with none of the proxy's headers."""
        return self.http.request(
            method, f"http://127.0.0.1:{self.listener}{path}", headers=headers, **more
        )


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        return taken.getsockname()[1]


def https_edge(folder):
    """The stand-in's settings, with which it speaks HTTPS to a browser."""
    file = str(folder / "edge.pem")
    command = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=stand-in"]
    subprocess.run([*command, "-keyout", file, "-out", file], check=True, capture_output=True)
    return {"certificate": file, "port": free_port()}
