"""Whether Excel, on this computer, will split the spreadsheets into columns."""

import contextlib
import sys

from arbitre._core import text


def advice() -> str | None:
    """Excel follows the regional settings, and a spreadsheet follows the language."""
    wanted = _list_separator()
    if wanted in (None, text("grade-separator")):
        return None
    fitting = (lang for lang in ("en", "fr") if text("grade-separator", lang=lang) == wanted)
    return text("grade-other-separator", separator=wanted, fitting=next(fitting, "none"))


def _list_separator() -> str | None:
    if sys.platform == "win32":
        import winreg

        place = winreg.HKEY_CURRENT_USER, r"Control Panel\International"
        with contextlib.suppress(OSError), winreg.OpenKey(*place) as key:
            return str(winreg.QueryValueEx(key, "sList")[0])
    return None
