"""The subcommands, each imported only when it is asked for, and how any of them gives up."""

from __future__ import annotations

import importlib.util
import sys
from typing import Any, NoReturn

import click

from grader.cli.options import staff_only
from grader.text import Text, UserError, default_language, printable

_MODULES = {
    "check": "student",
    "show": "student",
    "init": "student",
    "progress": "progress",
    "pack": "pack",
    "batch": "classroom",
    "status": "status",
    "decide": "decide",
    "regrade": "regrade",
    "similar": "similar",
    "export": "classroom",
    "review": "marking",
    "mark": "marking",
    "feedback": "marking",
    "new": "new",
    "verify": "staff",
    "release": "staff",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        if name not in _MODULES:
            return None
        module = f"grader.cli.{name}"
        if not importlib.util.find_spec(module):
            module = f"grader.cli.{_MODULES[name]}"
        try:
            command: click.Command = getattr(importlib.import_module(module), name)
        except ModuleNotFoundError as error:
            if error.name != module:
                raise
            return staff_only(name)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except UserError as error:
            _stop(ctx, error.text)
        except KeyboardInterrupt:
            _stop(ctx, Text("Interrupted. Run it again to go on.", "已中断。重新运行即可继续。"))
        except BrokenPipeError:
            raise
        except OSError as error:
            cause = f"{error.filename}: {error.strerror}" if error.filename else str(error)
            _stop(
                ctx,
                Text(
                    f"{cause}. Check the path, its permissions and the free space, and try again.",
                    f"{cause}。请检查路径、权限和剩余空间后重试。",
                ),
            )


def _stop(ctx: click.Context, text: Text) -> NoReturn:
    message = text[ctx.meta.get("language") or default_language()]
    click.echo(f"grader: {printable(message)}".replace("\n", " "), err=True)
    sys.exit(2)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="ridge-grader")
def grader() -> None:
    """Grade homework, and name the misconception behind each wrong answer."""
