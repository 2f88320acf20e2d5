"""Measures how deep JSON goes without parsing it, which would recurse."""

DEEPEST_NESTING = 16  # a record inside a request is five deep

NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))
ALIKE = bytes.maketrans(b"{}", b"[]")


def is_too_deep(json: bytes) -> bool:
    if json.count(b"[") + json.count(b"{") <= DEEPEST_NESTING:
        return False
    unescaped = json.replace(b"\\\\", b"").replace(b'\\"', b"")
    brackets = b"".join(unescaped.split(b'"')[::2]).translate(ALIKE, NOT_BRACKETS)
    brackets += b"]" * (brackets.count(b"[") - brackets.count(b"]"))  # it may be cut short
    for _ in range(DEEPEST_NESTING):
        brackets = brackets.replace(b"[]", b"")
    return b"[]" in brackets
