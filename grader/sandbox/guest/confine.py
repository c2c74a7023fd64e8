"""Confinement on Linux: Landlock decides which files a student's process can reach, and a seccomp
list of allowed system calls closes what Landlock leaves open, such as signals, UDP and chmod.
"""

from __future__ import annotations

import ctypes
import errno
import os
import signal
import stat
import sys
import sysconfig
from collections.abc import Iterator
from pathlib import Path

from grader.text import Text

MIN_LANDLOCK_ABI = 3  # the first that covers truncation

_PR_SET_PDEATHSIG, _PR_SET_SECCOMP, _PR_SET_NO_NEW_PRIVS, _SECCOMP_MODE_FILTER = 1, 22, 38, 2
_CLONE_THREAD = 0x10000

_SYSTEM_FILES = """/etc/ld.so.cache /etc/localtime /dev/urandom /dev/zero
    /usr/share/fonts /usr/local/share/fonts /usr/share/zoneinfo"""

_SYSTEM_CALLS = """
    read readv pread64 write writev pwrite64 lseek close close_range dup dup2 dup3 pipe pipe2
    open openat creat stat lstat fstat newfstatat statx access faccessat faccessat2 readlink
    readlinkat getdents getdents64 getcwd chdir fchdir mkdir mkdirat rmdir unlink unlinkat rename
    renameat renameat2 ftruncate fsync fdatasync sendfile umask
    brk mmap munmap mremap mprotect madvise mbind
    futex set_robust_list set_tid_address rseq sched_yield exit exit_group restart_syscall
    rt_sigaction rt_sigprocmask rt_sigreturn sigaltstack setitimer getitimer alarm pause
    poll ppoll select pselect6 nanosleep clock_nanosleep clock_gettime clock_getres gettimeofday
    time times getrusage getrlimit getrandom getpid getppid gettid getuid geteuid getgid getegid
    getcpu uname sysinfo
"""


def why_unavailable() -> Text | None:
    if sys.platform != "linux":
        return Text("confinement needs Linux", "隔离运行需要 Linux")
    from py_landlock import LandlockError, get_abi_version

    try:
        abi = int(get_abi_version())
    except LandlockError:
        abi = 0
    if abi < MIN_LANDLOCK_ABI:
        return Text(
            "this kernel does not offer Landlock ABI 3 (Linux 6.2 or later, with Landlock enabled)",
            "当前内核不提供 Landlock ABI 3（需要 Linux 6.2 以上并启用 Landlock）",
        )
    try:
        import pyseccomp  # noqa: F401
    except (RuntimeError, OSError):
        return Text("libseccomp is not installed", "未安装 libseccomp")
    return None


def die_with_parent() -> None:
    _prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)


class _Program(ctypes.Structure):
    _fields_ = (("length", ctypes.c_ushort), ("instructions", ctypes.c_char_p))


class Jail:
    """Prepared once in the server, so that a forked child only has to step in."""

    def __init__(self) -> None:
        from py_landlock import AccessFs, get_abi_version
        from py_landlock.abi import get_supported_fs

        self._handled = get_supported_fs(get_abi_version())
        self._list = AccessFs.READ_DIR
        self._read = AccessFs.READ_FILE
        self._write = AccessFs.WRITE_FILE | AccessFs.TRUNCATE
        self._make = AccessFs.MAKE_REG | AccessFs.MAKE_DIR | AccessFs.REFER
        self._remove = AccessFs.REMOVE_FILE | AccessFs.REMOVE_DIR
        self._prepared_for: tuple[str, int] | None = None
        self._ruleset = -1
        self._system = list(_python_and_system())
        code = _seccomp_filter()
        self._program = _Program(len(code) // 8, code)

    def prepare(self, scratch: str) -> None:
        """Reading of Python and of the libraries loaded here; writing in `scratch` alone."""
        from py_landlock.landlock_sys import PathBeneathAttr, RulesetAttr, add_rule, create_ruleset

        if self._prepared_for == (scratch, len(sys.modules)):
            return
        if self._prepared_for:
            os.close(self._ruleset)
        self._prepared_for = scratch, len(sys.modules)
        self._ruleset = ruleset = create_ruleset(RulesetAttr(handled_access_fs=self._handled))
        own = self._list | self._read | self._write | self._make | self._remove
        readable = [*self._system, *map(str, _loaded_packages())]
        searched = {path.rpartition("/")[0] for path in readable}.intersection(sys.path)
        rules = dict.fromkeys(searched, self._list)  # `import` lists the folder that it searches
        rules |= dict.fromkeys(readable, self._list | self._read)
        rules |= {os.devnull: self._read | self._write, scratch: own}
        for path, access in rules.items():
            try:
                descriptor = os.open(path, os.O_PATH)
            except OSError:
                continue
            if not stat.S_ISDIR(os.fstat(descriptor).st_mode):
                access &= ~self._list
            add_rule(ruleset, PathBeneathAttr(allowed_access=access, parent_fd=descriptor))
            os.close(descriptor)

    def enter(self) -> None:
        from py_landlock.landlock_sys import RulesetFd, restrict_self

        _prctl(_PR_SET_NO_NEW_PRIVS, 1)
        restrict_self(RulesetFd(self._ruleset), None)
        os.close(self._ruleset)  # or the student could add to the next student's rules
        _prctl(_PR_SET_SECCOMP, _SECCOMP_MODE_FILTER, ctypes.addressof(self._program))


def _python_and_system() -> Iterator[str]:
    """Landlock cannot deny, so a folder that may hold installed packages is allowed in parts."""
    yield from _SYSTEM_FILES.split()
    standard = os.scandir(sysconfig.get_path("stdlib"))
    yield from (entry.path for entry in standard if not entry.name.endswith("-packages"))
    mapped = Path("/proc/self/maps").read_text().splitlines()
    libc = {Path(line.split(maxsplit=5)[5]).parent for line in mapped if "/libc" in line}
    for folder in {*libc, Path(sys.base_prefix, "lib")}:
        yield from map(str, folder.glob("*.so*") if any(folder.glob("python*")) else [folder])


def _loaded_packages() -> Iterator[Path]:
    for name, module in list(sys.modules.items()):
        if "." in name or name in sys.stdlib_module_names or name == "grader":
            continue
        places = vars(module).get("__path__") or [vars(module).get("__file__")]
        for path in map(Path, filter(None, places)):
            yield path
            if path.is_dir():
                yield from path.parent.glob("*.libs")  # where wheels keep their shared libraries


def _seccomp_filter() -> bytes:
    import fcntl
    import termios

    import pyseccomp
    from pyseccomp import ALLOW, EQ, ERRNO, MASKED_EQ, Arg

    rules = pyseccomp.SyscallFilter(ERRNO(errno.EPERM))
    for name in _SYSTEM_CALLS.split():
        rules.add_rule(ALLOW, name)
    rules.add_rule(ALLOW, "clone", Arg(0, MASKED_EQ, _CLONE_THREAD, _CLONE_THREAD))
    rules.add_rule(ERRNO(errno.ENOSYS), "clone3")  # its flags cannot be read; libc then uses clone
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


def _prctl(option: int, first: int, second: int = 0) -> None:
    arguments = map(ctypes.c_ulong, (option, first, second, 0, 0))
    if ctypes.pythonapi.prctl(*arguments) != 0:
        raise OSError(f"prctl({option}) failed")
