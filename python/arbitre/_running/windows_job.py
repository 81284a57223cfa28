"""Windows' Job Objects, which do there the work of a resource limit and of a process group."""

import contextlib
import ctypes
import sys
from collections.abc import Iterator

assert sys.platform == "win32"

#: A process made with this flag waits for `holding`, and so starts nothing outside its job.
CREATE_SUSPENDED = 0x4

_LIMIT_PROCESS_MEMORY = 0x100
# Or a crash would wait behind a dialog box.
_DIE_ON_UNHANDLED_EXCEPTION = 0x400
_KILL_ON_JOB_CLOSE = 0x2000

_EXTENDED_LIMIT_INFORMATION = 9
_MAY_SET_QUOTA_AND_TERMINATE = 0x101

_kernel = ctypes.WinDLL("kernel32")
_kernel.CreateJobObjectW.restype = _kernel.OpenProcess.restype = ctypes.c_void_p


class _BasicLimits(ctypes.Structure):
    """JOBOBJECT_BASIC_LIMIT_INFORMATION."""

    _fields_ = [
        ("times", ctypes.c_int64 * 2),
        ("flags", ctypes.c_uint32),
        ("working_set", ctypes.c_size_t * 2),
        ("processes", ctypes.c_uint32),
        ("affinity", ctypes.c_size_t),
        ("classes", ctypes.c_uint32 * 2),
    ]


class _Limits(ctypes.Structure):
    """JOBOBJECT_EXTENDED_LIMIT_INFORMATION."""

    _fields_ = [
        ("basic", _BasicLimits),
        ("io_counters", ctypes.c_uint64 * 6),
        ("process_memory", ctypes.c_size_t),
        ("job_memory", ctypes.c_size_t),
        ("peaks", ctypes.c_size_t * 2),
    ]


@contextlib.contextmanager
def holding(pid: int, memory: int) -> Iterator[None]:
    """Let a suspended process run. It ends with this context, as does all that it starts.

    They also end if this process is killed. Each may commit `memory` bytes, unless that is
    negative. Where Windows refuses a job, they run without one, under the caller's own watch.
    """
    import psutil

    limits = _Limits(process_memory=max(memory, 0))
    limits.basic.flags = _KILL_ON_JOB_CLOSE | _DIE_ON_UNHANDLED_EXCEPTION
    limits.basic.flags |= _LIMIT_PROCESS_MEMORY * (memory > 0)
    job = ctypes.c_void_p(_kernel.CreateJobObjectW(None, None))
    try:
        _kernel.SetInformationJobObject(
            job, _EXTENDED_LIMIT_INFORMATION, ctypes.byref(limits), ctypes.sizeof(limits)
        )
        process = ctypes.c_void_p(_kernel.OpenProcess(_MAY_SET_QUOTA_AND_TERMINATE, False, pid))
        _kernel.AssignProcessToJobObject(job, process)
        _kernel.CloseHandle(process)
        try:
            psutil.Process(pid).resume()
        except psutil.Error as error:
            raise OSError(str(error)) from error
        yield
    finally:
        _kernel.CloseHandle(job)
