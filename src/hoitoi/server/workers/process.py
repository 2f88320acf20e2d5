"""One process that does one job at a time, and is killed if it takes too long."""

import multiprocessing
import os
import pickle
import signal
import sys
import threading
import traceback
from contextlib import suppress
from multiprocessing.process import BaseProcess
from typing import Any

from hoitoi._catalog import catalog

# Spawned, as Windows and macOS must; a fork would also copy the other seats' cards.
SPAWN = multiprocessing.get_context("spawn")
SECONDS_TO_START = 120
NICENESS = 5


class WorkerProcess:
    """Its methods block, so they are called from threads. It starts anew whenever it has ended."""

    def __init__(self, yielding: bool) -> None:
        self._yielding = yielding
        self._process: BaseProcess | None = None
        self._ready = False
        self._closed = False
        self._changing = threading.Lock()

    def start(self) -> None:
        with self._changing:
            if self._closed:
                raise EOFError("the server is stopping")
            if self._process is None or not self._process.is_alive():
                self._pipe, far_end = SPAWN.Pipe()
                process = SPAWN.Process(target=_work, args=(far_end, self._yielding), daemon=True)
                with far_end:
                    process.start()
                self._process, self._ready = process, False

    def do(self, job: bytes, seconds: float) -> bytes:
        """Raises `OSError` or `EOFError` if it overruns or dies. Starting up is not timed."""
        try:
            self.start()
            if not self._ready:
                self._receive(SECONDS_TO_START)
                self._ready = True
            self._pipe.send_bytes(job)
            return self._receive(seconds)
        except (OSError, EOFError):
            self._kill()
            raise

    def close(self) -> None:
        self._closed = True
        self._kill()

    def _receive(self, seconds: float) -> bytes:
        if not self._pipe.poll(seconds):
            raise TimeoutError(f"no answer within {seconds:g} seconds")
        return self._pipe.recv_bytes()

    def _kill(self) -> None:
        with self._changing:
            if self._process is not None:
                self._process.kill()
                self._process.join()
                self._process = None


def _work(pipe: Any, yielding: bool) -> None:
    if yielding and sys.platform != "win32":
        os.nice(NICENESS)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    catalog()
    with suppress(EOFError, OSError):  # the server has gone
        pipe.send_bytes(b"ready")
        while True:
            pipe.send_bytes(_outcome(pipe.recv_bytes()))


def _end_with_the_server() -> None:
    if (server := multiprocessing.parent_process()) is not None:
        server.join()
        os._exit(0)


def _outcome(job: bytes) -> bytes:
    """An answer and an error, one of which is None."""
    try:
        work, argument = pickle.loads(job)
        return pickle.dumps((work(argument), None))
    except Exception as error:
        error.add_note("".join(traceback.format_tb(error.__traceback__)))
        return pickle.dumps((None, error))
