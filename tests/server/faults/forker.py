"""For each line of input, a command's arguments and a log file: forks it, and prints its id."""

import json
import os
import signal
import sys

import hoitoi.server.run
from hoitoi.cli import main

if __name__ == "__main__":
    hoitoi.catalog()
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # no zombies
    for line in sys.stdin:
        if pid := os.fork():
            print(pid, flush=True)
            continue
        signal.signal(signal.SIGCHLD, signal.SIG_DFL)
        sys.argv[1:], log = json.loads(line)
        output = os.open(log, os.O_WRONLY | os.O_APPEND)
        for stream in (1, 2):
            os.dup2(output, stream)
        sys.exit(main())
