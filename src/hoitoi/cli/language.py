"""The language in which a command speaks."""

import ctypes
import locale
import os
import plistlib
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import click

from hoitoi.core.errors import quote
from hoitoi.core.texts import load_texts


def language_of(tag: str) -> str | None:
    """Ours for a tag such as `zh-Hant-HK` or `zh_CN.UTF-8`, if we speak it."""
    language, *rest = re.split(r"[-_.@]", tag.strip().lower())
    if language == "en":
        return "en"
    if language not in ("zh", "yue"):
        return None
    is_simplified = "hans" in rest or ("hant" not in rest and {"cn", "sg"}.intersection(rest))
    return "zh-Hans" if is_simplified else "zh-Hant"


def users_language() -> str:
    return next(filter(None, map(language_of, _preferred_tags())), "en")


def _preferred_tags() -> Iterator[str]:
    chosen = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if chosen not in ("C", "POSIX"):  # by which a script asks for no translation
        yield from os.environ.get("LANGUAGE", "").split(":")
        yield chosen
        yield from _desktops_tags()


def _desktops_tags() -> list[str]:
    if sys.platform == "win32":
        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":
        with suppress(OSError, ValueError):
            settings = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
            return list(plistlib.loads(settings.read_bytes()).get("AppleLanguages", []))
    return []


def checked_language(_context: object, _parameter: object, typed: str) -> str:
    if (language := language_of(typed)) is None:
        raise click.UsageError(f'--lang takes en, zh-Hant or zh-Hans, not "{quote(typed)}".')
    return language


def text(language: str, key: str, /, **args: object) -> str:
    return load_texts("hoitoi.cli")[key][language].format(**args)
