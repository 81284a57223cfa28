"""Marks for the tests that some system cannot run."""

import ctypes
import sys

import pytest

IS_WINDOWS = sys.platform == "win32"
IS_WINE = IS_WINDOWS and hasattr(ctypes.CDLL("ntdll"), "wine_get_version")


def only_on(platform, because):
    return pytest.mark.skipif(sys.platform != platform, reason=f"{platform} only: {because}")


def unix_only(because):
    return pytest.mark.skipif(IS_WINDOWS, reason=f"Unix only: {because}")


def wine_lacks(what):
    """Windows itself runs the test."""
    return pytest.mark.skipif(IS_WINE, reason=f"Wine lacks {what}")
