"""The host's buttons that say who can join."""

import sys

import pytest
from playwright.sync_api import expect

from tests.running_server import Server
from tests.server.test_exposure import becoming_a_player, is_open


@pytest.mark.skipif(sys.platform != "linux", reason="needs a second loopback address")
def test_the_host_opens_the_server_shuts_out_new_players_and_closes_it(tmp_path, visit):
    with Server(tmp_path, "--pace", "0") as server:
        ada, host = server.player(), visit(server)
        host.sit_as(ada, ada.open(["human", "human"]))
        code = host.page.get_by_alt_text("QR code")
        host.button("Let friends join").click()
        host.button("No more new players").click()
        expect(host.page.get_by_text("New players cannot join just now")).to_be_visible()
        assert becoming_a_player(server).status_code == 403
        host.audit()

        host.button("Let friends join").click()
        expect(host.button("No more new players")).to_be_visible()
        assert becoming_a_player(server).status_code == 200

        host.button("Close to the network").click()
        assert is_open(server)  # it asks first
        host.page.get_by_role("dialog").get_by_role("button", name="Close to the network").click()
        expect(host.page.get_by_text("Only this computer can reach")).to_be_visible()
        expect(code).to_have_count(0)
        assert not is_open(server)

        ada.post("/app/network")
        host.page.goto("/")
        expect(host.button("Close to the network")).to_be_visible()
