"""How to run `cloudflared` for a tunnel that needs no account, and what its lines mean."""

import os
import re
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from hoitoi.server.network.addresses import LOOPBACK, http_origin
from hoitoi.server.tunnel import child

# Its errors quote the address at which it asks for a tunnel.
ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com(?![\w.-])")
CONNECTED = re.compile(r"\bregistered\b", re.I)
CUT_OFF = re.compile(r"Unregistered tunnel|Connection terminated|Retrying connection")
# After a long sleep Cloudflare has dropped the tunnel, but the program would ask for it for ever.
DROPPED = re.compile(r"Register tunnel error.*Unauthorized")
# Such a line quotes a visitor's request, who could make it say any of the above.
ABOUT_A_REQUEST = re.compile(r"\b(dest|originService|ingressRule|cfRay)=")


@contextmanager
def running(program: str, port: int) -> Iterator[AsyncIterator[str]]:
    """The user's own settings for the program could lead the tunnel to some other port."""
    environment = {name: v for name, v in os.environ.items() if not name.startswith("TUNNEL_")}
    with TemporaryDirectory(prefix="hoitoi-", ignore_cleanup_errors=True) as folder:
        settings = Path(folder, "config.yml")
        settings.write_text("no-autoupdate: true\n", "utf-8")
        arguments = ["tunnel", "--config", str(settings), "--url", http_origin(LOOPBACK, port)]
        with child.running([program, *arguments], environment) as lines:
            yield (line async for line in lines if line and not ABOUT_A_REQUEST.search(line))
