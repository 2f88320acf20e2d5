"""A designer at Birdsong's workshop."""

import json
import re

from playwright.sync_api import expect

ADDRESS = "/workshop/birdsong"


class Designer:
    def __init__(self, visitor):
        self.visitor, self.page = visitor, visitor.page
        self.sheet = self.page.locator("dialog[open]").last

    def arrive(self):
        self.page.goto(ADDRESS)
        self.page.locator(".workshop-tabs").wait_for()
        return self

    def press(self, name):
        self.visitor.button(name, exact=True).last.click()

    def field(self, label):
        """In the sheet, if one is open."""
        within = self.sheet if self.sheet.count() else self.page
        return within.get_by_label(re.compile(f"^{re.escape(label)}"))

    def type(self, label, value):
        self.field(label).last.fill(str(value))
        self.page.keyboard.press("Enter")

    def close(self):
        self.page.keyboard.press("Escape")
        expect(self.page.locator("dialog")).to_have_count(0)

    def differences(self):
        """Those beside the forms, which a phone has too, but unseen."""
        return self.page.locator(".workshop-aside li > span")

    def title(self):
        return self.page.locator(".workshop-title > h2")

    def choose_file(self, content):
        file = {"name": "design.toml", "mimeType": "text/plain", "buffer": content}
        self.sheet.locator("[type=file]").set_input_files(file)

    def load(self, design, **options):
        """In English, with nothing unsaved."""
        self.press("Versions")
        self.choose_file(f"# options: {json.dumps(options)}\n{design}".encode())
        expect(self.page.locator("dialog")).to_have_count(0)
