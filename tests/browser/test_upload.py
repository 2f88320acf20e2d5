"""A file is replayed, or refused in the reader's language."""

import re

from playwright.sync_api import expect

from tests.adapters.bsw_writer import logged_game
from tests.night import recorded


def test_a_chinese_reader_uploads_what_they_have(server, visit):
    reader = visit(server, phone=True, locale="zh-HK")
    page, problem = reader.page, reader.page.locator(".upload .problem")
    record = recorded("nimmt", 6)[0].replace("Ada", "陳大文").replace("Ming", "search:quick 1")

    def choose(content):
        file = {"name": "game.txt", "mimeType": "text/plain", "buffer": content}
        page.get_by_label("選擇檔案").set_input_files(file)

    page.goto("/me")
    choose(b"\x89PNG\r\n\x1a\n\0\0")
    expect(problem).to_contain_text("這不是文字檔")
    choose(record.replace('"players": 2', '"players": "2"').encode())
    expect(problem).to_have_text("無法讀取這份紀錄：「players」應是整數。")

    choose(logged_game(1)[0].replace(" passt.", ": Dr Hu", 1).encode("cp1252"))
    reader.button("Jürgen").click()
    warning = page.locator(".upload li").first
    expect(warning).to_contain_text(
        re.compile("^第 \\d+ 行：略去第 1 局，因為「.*」不合規則：你的手牌沒有")
    )

    choose(record.encode("big5"))
    expect(reader.button("Big5")).to_contain_text("陳大文")
    reader.audit()
    assert reader.hidden_controls() == []
    reader.button("Big5").click()
    expect(page.locator(".seat-tag", has_text="陳大文")).to_be_visible()
    expect(page.locator(".seat-tag", has_text="電腦")).to_be_visible()
