"""What a student's process may use. Its own side sets the limits, and the grader's watches."""

from __future__ import annotations

import signal
import sys

MB = 1024 * 1024
MEMORY_BYTES = 512 * MB  # beyond what Python and its libraries already hold
FILE_BYTES = 32 * MB
OPEN_FILES = 64
SCRATCH_BYTES = 256 * MB
SCRATCH_ENTRIES = 10_000
SECONDS_TO_EXIT = 2  # for a process that has closed its channel
BRANCH = b"branch"  # asks a server to fork another server, and not a student's process

# The exit code of a process that ran out of CPU time.
if sys.platform == "win32":
    TIMED_OUT = 124
else:
    TIMED_OUT = -signal.SIGPROF
