"""Whether this machine can confine students' code, and how to get one that can."""

from __future__ import annotations

import sys

from grader.text import Text

MIN_LANDLOCK_ABI = 3  # the first that covers truncation

_THEN = Text(
    "\nThen install the grader there, in Python 3.11 or later, and run the same command.",
    "\n然后在其中用 Python 3.11 或更高版本安装本工具，再运行同一条命令。",
)
_WSL = Text(
    "Use WSL 2, which runs Linux inside Windows:\n"
    "  1. In PowerShell, as an administrator:  wsl --install -d Ubuntu-24.04\n"
    "  2. Restart Windows, and run:  wsl --update\n"
    "  3. Open Ubuntu, and run:  sudo apt update && sudo apt install python3-venv libseccomp2\n"
    "Your drive C: is /mnt/c there.",
    "请使用 WSL 2，它在 Windows 中运行 Linux：\n"
    "  1. 以管理员身份打开 PowerShell，运行：wsl --install -d Ubuntu-24.04\n"
    "  2. 重启 Windows，再运行：wsl --update\n"
    "  3. 打开 Ubuntu，运行：sudo apt update && sudo apt install python3-venv libseccomp2\n"
    "C 盘在其中是 /mnt/c。",
)
_VIRTUAL_MACHINE = Text(
    "Use a Linux virtual machine, such as one from Multipass:\n"
    "  1. brew install --cask multipass\n"
    "  2. multipass launch 24.04 --name grader --memory 4G --mount $PWD:/home/ubuntu/class\n"
    "  3. multipass shell grader\n"
    "  4. sudo apt update && sudo apt install python3-venv libseccomp2\n"
    "This folder is ~/class there.",
    "请使用 Linux 虚拟机，例如 Multipass：\n"
    "  1. brew install --cask multipass\n"
    "  2. multipass launch 24.04 --name grader --memory 4G --mount $PWD:/home/ubuntu/class\n"
    "  3. multipass shell grader\n"
    "  4. sudo apt update && sudo apt install python3-venv libseccomp2\n"
    "当前目录在其中是 ~/class。",
)
_KERNEL = Text(
    "Use Linux 6.2 or later, as in Ubuntu 24.04 or Debian 13 (`uname -r` shows yours):\n"
    "  On Ubuntu 22.04:  sudo apt install linux-generic-hwe-22.04, and restart.\n"
    "  In WSL:  run `wsl --update` and `wsl --shutdown` in PowerShell. It must be WSL 2.\n"
    "  On a newer kernel:  add landlock to the boot option lsm=, and restart.\n"
    "  In a container:  it has its host's kernel, and needs Docker 23 or later.",
    "请使用 Linux 6.2 或更高版本，如 Ubuntu 24.04 或 Debian 13（`uname -r` 可查看当前版本）：\n"
    "  Ubuntu 22.04：sudo apt install linux-generic-hwe-22.04，然后重启。\n"
    "  WSL：在 PowerShell 中运行 `wsl --update` 和 `wsl --shutdown`。必须是 WSL 2。\n"
    "  内核已够新：把 landlock 加入启动参数 lsm=，然后重启。\n"
    "  容器：它使用宿主机的内核，并且需要 Docker 23 或更高版本。",
)
_LIBSECCOMP = Text(
    "Install it:\n"
    "  Ubuntu or Debian:  sudo apt install libseccomp2\n"
    "  Fedora or RHEL:  sudo dnf install libseccomp",
    "请安装它：\n"
    "  Ubuntu 或 Debian：sudo apt install libseccomp2\n"
    "  Fedora 或 RHEL：sudo dnf install libseccomp",
)


def why_unavailable() -> Text | None:
    """None where confinement is complete."""
    if sys.platform != "linux":
        return Text("confinement needs Linux", "隔离运行需要 Linux")
    if landlock_abi() < MIN_LANDLOCK_ABI:
        return Text(
            "this kernel does not offer Landlock ABI 3 (Linux 6.2 or later, with Landlock enabled)",
            "当前内核不提供 Landlock ABI 3（需要 Linux 6.2 以上并启用 Landlock）",
        )
    return None if has_seccomp() else Text("libseccomp is not installed", "未安装 libseccomp")


def how_to_get() -> Text:
    """The exact steps, on several lines, to mend what `why_unavailable` names."""
    if sys.platform != "linux":
        return (_WSL if sys.platform == "win32" else _VIRTUAL_MACHINE) + _THEN
    return _KERNEL if landlock_abi() < MIN_LANDLOCK_ABI else _LIBSECCOMP


def landlock_abi() -> int:
    """0 where the kernel has no Landlock."""
    from grader.sandbox import landlock

    return landlock.abi()


def has_seccomp() -> bool:
    try:
        import pyseccomp  # noqa: F401
    except (RuntimeError, OSError):
        return False
    return True
