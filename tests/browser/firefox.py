"""The system's Firefox, spoken to in WebDriver BiDi, since Debian has no geckodriver."""

import json
import re
import subprocess
from contextlib import contextmanager

from websockets.sync.client import connect

from tests.running_server import eventually

# So that it reaches nothing but the test's own server.
PREFERENCES = 'user_pref("network.dns.disabled", true);\nuser_pref("network.proxy.type", 0);\n'


class Firefox:
    def __init__(self, socket):
        self.socket, self.faults = socket, []
        self.ask("session.new", capabilities={})
        self.ask("session.subscribe", events=["log.entryAdded"])
        self.tab = self.ask("browsingContext.create", type="tab")["context"]
        self.ask(
            "browsingContext.setViewport", context=self.tab, viewport={"width": 390, "height": 720}
        )

    def ask(self, method, **params):
        self.socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        while (message := json.loads(self.socket.recv(timeout=120)))["type"] == "event":
            if message["params"]["type"] == "javascript":
                self.faults.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]

    def open(self, url):
        self.ask("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    def evaluate(self, expression):
        answer = self.ask(
            "script.evaluate",
            expression=f"Promise.resolve({expression}).then(it => JSON.stringify(it ?? null))",
            target={"context": self.tab},
            awaitPromise=True,
        )
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])


@contextmanager
def launch(folder):
    (folder / "user.js").write_text(PREFERENCES, "utf-8")
    command = ["firefox-esr", "--headless", "--profile", folder, "--remote-debugging-port", "0"]
    log = folder / "output.log"
    with (
        log.open("wb") as output,
        subprocess.Popen(command, stdout=output, stderr=output) as process,
    ):
        try:
            address = eventually(lambda: re.search(r"(ws://\S+)\s", log.read_text("utf-8")))[1]
            with connect(f"{address}/session", proxy=None) as socket:
                yield Firefox(socket)
        finally:
            process.terminate()
