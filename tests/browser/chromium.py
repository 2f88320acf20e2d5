"""Starts the system's Chromium: the one on PATH, or the one that HOITOI_CHROMIUM names."""

import os
import shutil

from tests.browser.visitor import INSECURE_HOST

# The headless shell is the same engine without the browser's own windows, and starts sooner.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
PROGRAM = os.environ.get("HOITOI_CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)
NAMES_KNOWN = f"MAP {INSECURE_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"


def launch(playwright, *more_names, trusts_stand_in=False):
    """A service worker needs the browser itself to take the tunnel's stand-in's certificate."""
    return playwright.chromium.launch(
        executable_path=PROGRAM,
        args=[
            f"--host-resolver-rules={', '.join([*more_names, NAMES_KNOWN])}",
            *("--no-proxy-server", "--disable-gpu", "--disable-quic", "--disable-sync"),
            *(["--ignore-certificate-errors"] if trusts_stand_in else []),
        ],
    )
