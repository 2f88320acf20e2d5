"""Drafts the missing Simplified Chinese in `texts.json` files from the Traditional.

    python tools/draft_simplified.py [FILE ...]     (all of them, if none is named)

A Simplified text that is already there is left alone; delete it to have it drafted again.
"""

import json
import sys
from pathlib import Path

from opencc import OpenCC

ROOT = Path(__file__).parent.parent
# Hong Kong words that a mainland reader would stumble over, after conversion.
MAINLAND = {
    "「": "“",
    "」": "”",
    "咭": "牌",
    "伺服器": "服务器",
    "连结": "链接",
    "连线": "连接",
    "网路": "网络",
    "设定": "设置",
    "载入": "加载",
    "储存": "保存",
    "预设": "默认",
    "甚么": "什么",
    "开枱": "开台",
    "枱": "桌",
}


def draft(path: Path, converter: OpenCC) -> None:
    texts = json.loads(path.read_text("utf-8"))
    for text in texts.values():
        if "zh-Hans" not in text:
            simplified = converter.convert(text["zh-Hant"].replace("枱", "\ue000"))
            simplified = simplified.replace("\ue000", "枱")
            for word, mainland in MAINLAND.items():
                simplified = simplified.replace(word, mainland)
            text["zh-Hans"] = simplified
    path.write_text(json.dumps(texts, ensure_ascii=False, indent=2) + "\n", "utf-8", newline="\n")


if __name__ == "__main__":
    every = [path for top in ("src", "web/src") for path in (ROOT / top).rglob("texts.json")]
    for path in [Path(name) for name in sys.argv[1:]] or every:
        draft(path, OpenCC("hk2s"))
