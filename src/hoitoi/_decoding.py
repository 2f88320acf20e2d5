"""Turns the bytes of a user's file into text. An encoding is never guessed."""

import codecs

UTF_16_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)  # PowerShell's `>` writes one
# What browsers mean by these names. Plain Big5 lacks Hong Kong's characters, such as 枱.
SUPERSETS = {"big5": "big5hkscs", "gbk": "gb18030", "gb2312": "gb18030"}


class NotText(ValueError):
    """The file is not text in the encoding that was named, or else in UTF-8."""


def decode(data: bytes, encoding: str | None = None) -> str:
    name = codecs.lookup(encoding or ("utf-16" if data.startswith(UTF_16_MARKS) else "utf-8")).name
    try:
        # Not final: a file that is cut short may end inside a character.
        text = codecs.getincrementaldecoder(SUPERSETS.get(name, name))().decode(data, final=False)
    except UnicodeError:
        raise NotText from None
    if "\0" in text[:2]:  # UTF-16 without its mark passes for UTF-8
        raise NotText
    return text.removeprefix("\ufeff")
