"""The subcommands, each imported only when it is asked for, and how any of them gives up."""

from __future__ import annotations

import importlib.util
import sys
from typing import Any, NoReturn

import click

from grader.cli.options import helping, lang_option
from grader.text import Language, Text, UserError, default_language, printable

_STUDENT_COMMANDS = {
    "show": Text("List the assignments, or print one statement.", "列出作业，或显示一道题的题面。"),
    "init": Text("Write starter files or notebooks.", "生成起始文件或 notebook。"),
    "check": Text("Grade your work, and say what to fix.", "检查作业，并指出要改的地方。"),
    "pack": Text("Write the zip to hand in.", "打包要提交的 zip。"),
    "progress": Text("Track retries and mastery by topic.", "记录重做和知识点掌握情况。"),
}
_TA_COMMANDS = {
    "batch": Text("Take in a download and grade it.", "收入一批下载的作业并评分。"),
    "status": Text("Show open questions, or a student's history.", "查看待决问题或学生的记录。"),
    "decide": Text("Answer a question, or make an exception.", "回答待决问题，或作个别处理。"),
    "regrade": Text("Grade the attempts that count again.", "给计分的提交重新评分。"),
    "review": Text("Mark the written parts in a browser.", "在浏览器中批改书面部分。"),
    "mark": Text("Take in marks from a sheet or another TA.", "从表格或其他助教处导入分数。"),
    "similar": Text("List unusually similar work.", "列出异常相似的作业。"),
    "feedback": Text("Write the students' pages and the class report.", "生成反馈页和班级报告。"),
    "export": Text("Fill in the LMS's gradebook.", "填写教学平台的成绩表。"),
}
_TEACHER_COMMANDS = {
    "new": Text("Start a course or an assignment.", "新建课程或作业。"),
    "verify": Text("Prove that the course grades rightly.", "验证课程的评分是否正确。"),
    "release": Text("Write the student kit or a Gradescope zip.", "生成学生版或 Gradescope 包。"),
}
_BY_USER = {
    Text("For students", "学生"): _STUDENT_COMMANDS,
    Text("For teaching assistants", "助教"): _TA_COMMANDS,
    Text("For teachers", "教师"): _TEACHER_COMMANDS,
}
_PURPOSE = Text(
    "Grade homework, and name the misconception behind each wrong answer.",
    "给作业评分，并指出每个错误答案背后的误解。",
)


class _Commands(click.Group):
    """The command `name` is the function of that name in `grader/cli/name.py`."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for commands in _BY_USER.values() for name in commands]

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        if name not in self.list_commands(ctx):
            return None
        if not _is_installed(name):
            return _staff_only(name)
        command: click.Command = getattr(importlib.import_module(f"grader.cli.{name}"), name)
        return command

    def format_help_text(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        formatter.write(f"\n  {_PURPOSE[_language(ctx)]}\n")

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        language = _language(ctx)
        for user, commands in _BY_USER.items():
            if names := [name for name in commands if _is_installed(name)]:
                with formatter.section(user[language]):
                    formatter.write_dl(
                        [(name.ljust(8), commands[name][language]) for name in names]
                    )
        other = Text("中文：grader --help --lang zh", "English: grader --help --lang en")
        formatter.write(f"\n{other[language]}\n")

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except UserError as error:
            _stop(ctx, error.text)
        except click.UsageError as error:
            if _language(ctx) == "en":
                raise
            _stop(ctx, Text(_misuse_in_chinese(error, error.ctx or ctx)))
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


def _misuse_in_chinese(error: click.UsageError, ctx: click.Context) -> str:
    """Click words its own errors in English alone."""
    what = f"命令有误：{error.format_message()} "
    if isinstance(error, click.MissingParameter) and error.param:
        what = f"缺少 {error.param.get_error_hint(ctx)}。"
    elif isinstance(error, click.NoSuchOption):
        what = f"没有 {error.option_name} 这个选项。"
        what += f"最接近的是 {error.possibilities[0]}。" if error.possibilities else ""
    return f"{what}用法见 `{ctx.command_path} --help`。"


def _is_installed(name: str) -> bool:
    return importlib.util.find_spec(f"grader.cli.{name}") is not None


def _staff_only(name: str) -> click.Command:
    """Stands in for a command that the student kit leaves out."""

    @click.command(name, context_settings={"ignore_unknown_options": True})
    @click.argument("ignored", nargs=-1)
    @lang_option
    def command(**_: object) -> None:
        """For course staff; not in the student kit."""
        raise UserError(
            f"`{name}` is not in the student kit. For the full install, run `pip install .` "
            "in the course staff's ridge-grader repository.",
            f"学生版不含 `{name}`。完整版：在课程组的 ridge-grader 仓库中运行 `pip install .`。",
        )

    return command


def _language(ctx: click.Context) -> Language:
    return ctx.meta.get("language") or default_language()


def _stop(ctx: click.Context, text: Text) -> NoReturn:
    click.echo(f"grader: {printable(text[_language(ctx)])}".replace("\n", "\n  "), err=True)
    sys.exit(2)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@lang_option
@click.version_option(package_name="ridge-grader", help=helping("Show the version.", "显示版本。"))
# Not eager, so that --lang is read first wherever it stands.
@click.help_option("-h", "--help", is_eager=False, help=helping("Show this.", "显示本帮助。"))
def grader(language: Language) -> None:
    pass
