import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.evening import assert_result_shown
from tests.running_server import Player, Server

EXAMPLE = Path(__file__).parents[2] / "examples/goofspiel"


def test_a_plug_in_with_no_board_is_playable(tmp_path, visit):
    source, site = shutil.copytree(EXAMPLE, tmp_path / "source"), tmp_path / "site"
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-build-isolation", "--no-index"]
    subprocess.run([*pip, "--target", site, source], check=True)
    with Server(tmp_path, "--pace", "0", env={**os.environ, "PYTHONPATH": str(site)}) as server:
        ada = visit(server, phone=True)
        ada.page.goto("/")
        ada.page.get_by_role("link", name="Goofspiel").click()
        ada.button("Play").click()
        for card in range(1, 13):
            ada.button(f"bid {card}", exact=True).click()
        expect(ada.button("bid 13")).to_be_visible()
        ada.audit()
        ada.button("bid 13").click()
        expect(ada.page.locator(".standings")).to_be_visible()
        result = Player(server, ada.token()).look(ada.page.url.rpartition("/")[2])["result"]
        assert_result_shown(ada, len(result["winners"]))
