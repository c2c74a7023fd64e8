"""`python -m tests.without_landlock MODULE ARGS…` runs a module as on a kernel with no Landlock."""

import errno
import os
import sys

import pyseccomp

if __name__ == "__main__":
    rules = pyseccomp.SyscallFilter(pyseccomp.ALLOW)
    rules.add_rule(pyseccomp.ERRNO(errno.ENOSYS), "landlock_create_ruleset")
    rules.load()
    os.execv(sys.executable, [sys.executable, "-m", *sys.argv[1:]])
