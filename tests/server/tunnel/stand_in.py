"""Stands in for `cloudflared` and for Cloudflare: their lines, and a proxy on loopback.

Its first argument is a folder. It notes each run in `runs` there, and obeys the file `order`.
"""

import asyncio
import json
import os
import re
import ssl
import sys
from contextlib import suppress
from pathlib import Path

folder = Path(sys.argv[1])
listener = int(sys.argv[sys.argv.index("--url") + 1].rpartition(":")[2])
settings = json.loads((folder / "settings").read_text("utf-8"))
host = None


def say(line):
    print(f"2026-01-01T00:00:00Z {line}", file=sys.stderr, flush=True)


def take_an_address():
    global host
    host = f"some-words-{os.urandom(4).hex()}.trycloudflare.com"
    say("INF |  Your quick Tunnel has been created! Visit it at:  |")
    say(f"INF |  https://{host}  |")
    if not settings.get("stalls"):
        say("INF Registered tunnel connection connIndex=0 protocol=quic")


async def copy(reader, writer):
    with suppress(OSError):
        while data := await reader.read(65536):
            writer.write(data)
    writer.close()


async def forward(reader, writer):
    """One request to a connection. A call to the proxy's own address is given today's."""
    with suppress(OSError, asyncio.IncompleteReadError):
        head = (await reader.readuntil(b"\r\n\r\n")).decode("latin-1")[:-2]
        head = re.sub(r"(?im)^host: 127\.0\.0\.1:\d+", f"Host: {host}", head)
        head = re.sub(r"(?im)^connection: keep-alive", "Connection: close", head)
        head += "Cf-Connecting-Ip: 203.0.113.7\r\nX-Forwarded-Proto: https\r\n\r\n"
        answers, requests = await asyncio.open_connection("127.0.0.1", listener)
        requests.write(head.encode("latin-1"))
        await asyncio.gather(copy(reader, requests), copy(answers, writer))
    writer.close()


async def main():
    say("INF Requesting new quick Tunnel on trycloudflare.com...")
    if settings.get("offline"):
        sys.exit('failed to request quick Tunnel: "https://api.trycloudflare.com/tunnel": down')
    secure = None
    if settings.get("certificate"):
        secure = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        secure.load_cert_chain(settings["certificate"])
    proxy = await asyncio.start_server(forward, "127.0.0.1", settings.get("port", 0), ssl=secure)
    run = {"pid": os.getpid(), "keeper": os.getppid(), "listener": listener}
    run["proxy"] = proxy.sockets[0].getsockname()[1]
    run["variables"] = [name for name in os.environ if name.startswith("TUNNEL_")]
    with (folder / "runs").open("a", encoding="utf-8") as runs:
        print(json.dumps(run), file=runs)
    take_an_address()
    while True:
        await asyncio.sleep(0.05)
        with suppress(FileNotFoundError):
            order = (folder / "order").read_text("utf-8")
            (folder / "order").unlink()
            if order == "die":
                os._exit(1)
            take_an_address() if order == "move" else say(order)


asyncio.run(main())
