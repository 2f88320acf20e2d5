import os

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import chromium
from tests.browser.visitor import DESKTOP, INSECURE_HOST, PHONE, Visitor

expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def browser():
    if chromium.PROGRAM is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not installed")
    with sync_playwright() as playwright:
        yield chromium.launch(playwright)


@pytest.fixture
def visit(browser):
    """Makes visitors. A phone is 360 px wide, and outside a secure context.

    Motion is off unless a test asks for it: drawing it without a GPU takes half the time.
    """
    visitors = []

    def visit(server, phone=False, locale="en-GB", **settings):
        origin = f"http://{INSECURE_HOST}:{server.port}" if phone else server.url
        device = {**(PHONE if phone else DESKTOP), "reduced_motion": "reduce"}
        visitors.append(Visitor(browser, origin, locale=locale, **{**device, **settings}))
        return visitors[-1]

    yield visit
    for visitor in visitors:
        visitor.context.close()
    assert [fault for visitor in visitors for fault in visitor.faults] == []
