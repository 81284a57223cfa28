"""Marks for the tests that some system cannot run, and what Wine needs to run the others."""

import ctypes
import functools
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

    A worker would be charged all that the tests have used. Its main thread's time is right.
    """
    if IS_WINE:
        psutil.Process.cpu_times = functools.wraps(psutil.Process.cpu_times)(_main_thread_times)


@functools.cache
def _main_thread(process):
    """Listing threads is slow there."""
    threads, may_query = process.threads(), 0x40
    return ctypes.windll.kernel32.OpenThread(may_query, False, threads[0].id) if threads else 0


def _main_thread_times(process):
    _, _, system, user = times = [ctypes.c_uint64() for _ in range(4)]
    ctypes.windll.kernel32.GetThreadTimes(_main_thread(process), *map(ctypes.byref, times))
    return user.value / 1e7, system.value / 1e7, 0, 0
