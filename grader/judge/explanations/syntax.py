"""Words for syntax errors, from Python's message and the line that it points at."""

from __future__ import annotations

import re

from grader.text import Text

# Patterns for "message: line". The first that matches is told.
_WORDS = {
    r"^expected ':': else if\b": Text(
        "Python writes `else if` as `elif`.", "`else if` 在 Python 中要写成 `elif`。"
    ),
    r"^expected ':'": Text(
        "a colon must end a line that starts a block, such as `def`, `if` or `for`.",
        "`def`、`if`、`for` 等语句的行尾要有冒号。",
    ),
    r"^invalid syntax: [^#]*(&&|\|\|)": Text(
        "Python writes `&&` and `||` as `and` and `or`.",
        "`&&` 和 `||` 在 Python 中要写成 `and` 和 `or`。",
    ),
    r"^invalid syntax: [^#]*\w(\+\+|--)$": Text(
        "Python has no `++` or `--`. Write `+= 1` or `-= 1`.",
        "Python 没有 `++` 和 `--`。请写 `+= 1` 或 `-= 1`。",
    ),
    r"^invalid syntax: [^#]*\blambda\s*[,)=*]": Text(
        "`lambda` is a word of Python's own, and cannot name a variable.",
        "`lambda` 是 Python 的关键字，不能作变量名。",
    ),
    r"meant '==' .*: (if|elif|while|assert|return)\b": Text(
        "`=` assigns. To compare, write `==`.", "`=` 是赋值。比较要写 `==`。"
    ),
    r"forgot a comma": Text(
        "two things here, or on the next line, have no comma or operator between them.",
        "这一行或下一行中，有两项之间缺少逗号或运算符。",
    ),
    r"^invalid decimal literal": Text(
        "a number runs straight into a name. To multiply, write `*`, as in `2 * n`.",
        "数字后面紧跟着名字。做乘法要写 `*`，如 `2 * n`。",
    ),
    r"was never closed": Text(
        "a bracket that opens on this line is never closed.", "这一行有一个括号没有闭合。"
    ),
    r"^(unmatched|closing parenthesis)": Text(
        "a closing bracket has no opening one of its kind.", "有一个右括号找不到与之配对的左括号。"
    ),
    r"^unterminated": Text(
        "a string starts here, and its closing quote is missing.",
        "这里开始的字符串缺少结束的引号。",
    ),
    r"^expected an indented block": Text(
        "the lines under a colon must be indented, and there must be at least one.",
        "冒号之后至少要有一行缩进的代码。",
    ),
    r"^unexpected indent": Text(
        "this line is indented further than the one before, which starts no block.",
        "这一行比上一行缩进得多，而上一行并没有开始新的代码块。",
    ),
    r"^unindent does not match": Text(
        "this line's indent lines up with none of the lines above it.",
        "这一行的缩进与上面任何一层都对不齐。",
    ),
    r"^'return' outside function": Text(
        "this `return` is not indented under a `def`.", "这个 `return` 没有缩进到 `def` 之下。"
    ),
    r"^positional argument follows keyword": Text(
        "arguments without a name must come before those with one.",
        "不带名字的参数必须写在带名字的参数之前。",
    ),
}


def explain_syntax(message: str, line: str) -> Text | None:
    said = f"{message[:200]}: {line}"
    return next((text for pattern, text in _WORDS.items() if re.search(pattern, said)), None)
