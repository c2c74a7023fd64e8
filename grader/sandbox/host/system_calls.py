"""The system calls that a student's process may make, as a seccomp filter.

The grader builds it, since it would otherwise only wait for the server to start.
"""

from __future__ import annotations

import contextlib
import errno
import os
import sys
from functools import cache

from grader.sandbox.confinement import has_seccomp

_CLONE_THREAD = 0x10000
_MAP_SHARED, _MAP_ANONYMOUS, _MAP_GROWSDOWN = 0x1, 0x20, 0x100
_AS_A_TREE = 2  # the kernel runs a new filter on every call's number, which a list makes slow

_SYSTEM_CALLS = """
    read readv pread64 write writev pwrite64 lseek close close_range dup dup2 dup3 pipe pipe2
    open openat creat stat lstat fstat newfstatat statx access faccessat faccessat2 readlink
    readlinkat getdents getdents64 getcwd chdir fchdir mkdir mkdirat rmdir unlink unlinkat rename
    renameat renameat2 ftruncate fsync fdatasync sendfile copy_file_range umask
    brk munmap mremap mprotect madvise mbind msync
    futex set_robust_list set_tid_address rseq sched_yield exit exit_group restart_syscall
    rt_sigaction rt_sigprocmask rt_sigreturn sigaltstack setitimer getitimer alarm pause
    poll ppoll select pselect6 nanosleep clock_nanosleep clock_gettime clock_getres gettimeofday
    time times getrusage getrlimit getrandom getpid getppid gettid getuid geteuid getgid getegid
    getcpu uname sysinfo
"""


@cache
def seccomp_filter() -> bytes:
    """Empty where the machine has no seccomp."""
    if sys.platform != "linux" or not has_seccomp():
        return b""
    import fcntl
    import termios

    import pyseccomp
    from pyseccomp import ALLOW, EQ, ERRNO, MASKED_EQ, Arg

    rules = pyseccomp.SyscallFilter(ERRNO(errno.EPERM))
    with contextlib.suppress(OSError):  # libseccomp 2.5 and later
        rules.set_attr(pyseccomp.Attr.CTL_OPTIMIZE, _AS_A_TREE)
    for name in _SYSTEM_CALLS.split():
        rules.add_rule(ALLOW, name)
    rules.add_rule(ALLOW, "clone", Arg(0, MASKED_EQ, _CLONE_THREAD, _CLONE_THREAD))
    rules.add_rule(ERRNO(errno.ENOSYS), "clone3")  # its flags cannot be read; libc then uses clone
    for name in ("listxattr", "llistxattr", "flistxattr"):  # `shutil.copy2` can do without
        rules.add_rule(ERRNO(errno.ENOTSUP), name)
    # The memory limit counts neither shared memory nor stacks, so none may be mapped.
    kind = _MAP_SHARED | _MAP_ANONYMOUS | _MAP_GROWSDOWN
    for flags in (0, _MAP_SHARED, _MAP_ANONYMOUS):
        rules.add_rule(ALLOW, "mmap", Arg(3, MASKED_EQ, kind, flags))
    rules.add_rule(ALLOW, "sched_getaffinity", Arg(0, EQ, 0))
    rules.add_rule(ALLOW, "prlimit64", Arg(0, EQ, 0), Arg(2, EQ, 0))  # root could raise a limit
    for command in (fcntl.F_GETFD, fcntl.F_SETFD, fcntl.F_GETFL, fcntl.F_DUPFD_CLOEXEC):
        rules.add_rule(ALLOW, "fcntl", Arg(1, EQ, command))
    for command in (termios.TCGETS, termios.FIOCLEX, termios.FIONCLEX):
        rules.add_rule(ALLOW, "ioctl", Arg(1, EQ, command))
    out, into = os.pipe()  # the filter is far smaller than a pipe's buffer
    with os.fdopen(out, "rb") as reader:
        with os.fdopen(into, "wb") as writer:
            rules.export_bpf(writer)
        return reader.read()
