"""Marks for the tests that some system cannot run, and what Wine needs to run the others."""

import ctypes
import sys

import psutil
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


def mend_wine():
    """Asked for another process's processor time, Wine 8 gives the caller's own.

    A worker would be charged all that the tests have used. Its threads' times are right.
    """

    def cpu_times(process):
        threads = process.threads()
        return sum(it.user_time for it in threads), sum(it.system_time for it in threads), 0, 0

    if IS_WINE:
        psutil.Process.cpu_times = cpu_times
