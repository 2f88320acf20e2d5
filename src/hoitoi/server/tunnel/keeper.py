"""Runs the command in its arguments, and ends it once its own standard input is closed.

The server holds the other end, which the system closes even if the server is killed. This is run
as a script, on POSIX in a process group of its own.
"""

import os
import signal
import subprocess
import sys
import threading
from typing import NoReturn

if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    EXTENDED_LIMITS = 9
    KILL_ON_JOB_CLOSE = 0x2000
    LIMITS_WORDS = 36 if sys.maxsize > 2**32 else 28  # JOBOBJECT_EXTENDED_LIMIT_INFORMATION
    FLAGS_WORD = 4

    def tie_children() -> None:
        """Joins a job, all of whose processes Windows ends when this one ends."""
        kernel = ctypes.WinDLL("kernel32", use_last_error=True)
        kernel.CreateJobObjectW.restype = kernel.GetCurrentProcess.restype = wintypes.HANDLE
        job = wintypes.HANDLE(kernel.CreateJobObjectW(None, None))
        limits = (wintypes.DWORD * LIMITS_WORDS)()
        limits[FLAGS_WORD] = KILL_ON_JOB_CLOSE
        if not (
            kernel.SetInformationJobObject(job, EXTENDED_LIMITS, limits, ctypes.sizeof(limits))
            and kernel.AssignProcessToJobObject(job, wintypes.HANDLE(kernel.GetCurrentProcess()))
        ):
            raise ctypes.WinError(ctypes.get_last_error())

    def end_all() -> NoReturn:
        os._exit(0)

else:

    def tie_children() -> None:
        for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
            signal.signal(number, lambda *_: end_all())

    def end_all() -> NoReturn:
        os.killpg(os.getpid(), signal.SIGKILL)
        os._exit(0)


def end_with_the_server() -> None:
    os.read(sys.stdin.fileno(), 1)
    end_all()


def main() -> None:
    try:
        tie_children()
        child = subprocess.Popen(
            sys.argv[1:], stdin=subprocess.DEVNULL, stdout=sys.stdout, stderr=sys.stdout
        )
    except OSError as error:
        sys.exit(str(error))
    threading.Thread(target=end_with_the_server, daemon=True).start()
    child.wait()
    end_all()


if __name__ == "__main__":
    main()
