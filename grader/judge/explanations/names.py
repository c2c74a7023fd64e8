"""Words for crashes that come of a name, a call or a missing value."""

from grader.text import Text

# By the kind of clue. Braces hold its facts.
NAMES = {
    "spelling": Text(
        "Nothing is called `{name}` here: it is misspelt, or has not been given a value. The "
        "nearest name is `{near}`.",
        "这里没有叫 `{name}` 的名字：要么拼错了，要么还没有赋值。最接近的是 `{near}`。",
    ),
    "needs-prefix": Text(
        "Nothing is called `{name}` here. The library's own is written `{near}`.",
        "这里没有叫 `{name}` 的名字。库里的那个要写成 `{near}`。",
    ),
    "not-imported": Text(
        "`{name}` has not been imported. Put `import {module}` at the top of the file.",
        "还没有导入 `{name}`。请在文件开头加上 `import {module}`。",
    ),
    "never-defined": Text(
        "`{name}` is not an argument, and nothing gives it a value before this line.",
        "`{name}` 不是参数，这一行之前也没有给它赋值。",
    ),
    "no-such-function": Text(
        "`{name}` is called here, and nothing defines or imports it before this line. If it is a "
        "function of another file, import it or copy it.",
        "这里调用了 `{name}`，但在这一行之前没有定义或导入它。如果它是别的文件里的函数，"
        "请先导入或复制过来。",
    ),
    "only-in-main": Text(
        '`{name}` is set only under `if __name__ == "__main__":`, which the grader does not '
        "run. Move that line out of it, or work from the arguments.",
        '`{name}` 只在 `if __name__ == "__main__":` 下赋值，而评分时不运行那一段。'
        "请把那一行移出来，或改用函数的参数。",
    ),
    "in-another-function": Text(
        "`{name}` is a variable of `{function}`, and does not exist outside it. Work it out "
        "here, or pass it in.",
        "`{name}` 是 `{function}` 内部的变量，在那个函数之外不存在。请在这里算出它，或把它传进来。",
    ),
    "assigns-global": Text(
        "This function assigns to `{name}`, which makes it a variable of its own, and this "
        "line reads it before it has a value. The `{name}` outside the function is not used.",
        "函数里给 `{name}` 赋了值，它就成了局部变量，而这一行在赋值之前就读取了它。函数外的 "
        "`{name}` 不会被用到。",
    ),
    "not-assigned-yet": Text(
        "On this input, no line that gives `{name}` a value has run before this one.",
        "在这组输入上，给 `{name}` 赋值的语句在这一行之前都没有执行。",
    ),
    "hidden-function": Text(
        "`{it}` has been given a value of type {it_type}, which hides the function of that "
        "name. Rename the variable.",
        "`{it}` 被赋成了 {it_type} 类型的值，遮住了同名的函数。请给变量换个名字。",
    ),
    "own-signature": Text(
        "`{call}` does not fit your own definition, `{signature}`.",
        "`{call}` 与你自己的定义 `{signature}` 对不上。",
    ),
    "left-stub": Text(
        "`{function}` reaches a `raise NotImplementedError`. Replace that line with your code, "
        "or delete it.",
        "`{function}` 执行到了 `raise NotImplementedError`。请用你的代码替换这一行，或删掉它。",
    ),
    "attribute-spelling": Text(
        "`{it}` has no `.{name}`. The nearest name is `.{near}`.",
        "`{it}` 没有 `.{name}`。最接近的是 `.{near}`。",
    ),
    "use-instead": Text(
        "`{it}` has no `.{name}`. Look at `{near}`.", "`{it}` 没有 `.{name}`。请看看 `{near}`。"
    ),
    "no-such-keyword": Text(
        "`{function}` takes no argument of that name. `help({function})` lists those that it "
        "does take.",
        "`{function}` 没有这个名字的参数。`help({function})` 会列出它接受的参数。",
    ),
    "none": Text(
        "`{it}` is None at this point, and not a number or an array.",
        "此时 `{it}` 是 None，不是数或数组。",
    ),
    "argument-none": Text(
        "The argument `{it}` is None in this call. Test `{it} is None` before you use it.",
        "这次调用中参数 `{it}` 是 None。使用前请先判断 `{it} is None`。",
    ),
    "helper-none": Text(
        "`{it}` is None, because that is what `{function}` gives on this input. A function "
        "gives None whenever it ends without a `return`.",
        "`{it}` 是 None，因为在这组输入上 `{function}` 返回的就是 None。"
        "函数没有执行到 `return` 就结束时，也会返回 None。",
    ),
    "in-place-none": Text(
        "`{it}` is None, because `{function}` does its work in place and returns None. Call it "
        "on a line of its own, and then use the variable that it changed.",
        "`{it}` 是 None，因为 `{function}` 就地完成操作并返回 None。请单独用一行调用它，"
        "再使用被它修改的那个变量。",
    ),
    "seed-none": Text(
        "`{it}` is None: `{function}` only seeds the shared generator, and returns nothing. A "
        "generator of your own comes from `np.random.default_rng(seed)`.",
        "`{it}` 是 None：`{function}` 只给全局生成器设种子，不返回任何东西。自己的生成器要用 "
        "`np.random.default_rng(seed)` 创建。",
    ),
    "not-called": Text(
        "`{it}` is a function, and is never called here. Add parentheses: `{it}(…)`.",
        "`{it}` 是函数，这里没有调用它。请加上括号：`{it}(…)`。",
    ),
    "not-a-method": Text(
        "`{it}` is a value and not a function, so it takes no parentheses.",
        "`{it}` 是一个值而不是函数，后面不能加圆括号。",
    ),
    "missing-star": Text(
        "`{it}` is followed by parentheses, so Python tries to call it. To multiply, write `*`.",
        "`{it}` 后面紧跟括号，Python 会把它当函数调用。做乘法要写 `*`。",
    ),
    "round-brackets": Text(
        "`{it}` is data and cannot be called. To pick from it, use square brackets: `{it}[…]`.",
        "`{it}` 是数据，不能调用。取其中的元素要用方括号：`{it}[…]`。",
    ),
    "brackets-on-function": Text(
        "`{it}` is a function, so it takes round brackets: `{it}(…)`.",
        "`{it}` 是函数，要用圆括号：`{it}(…)`。",
    ),
    "one-argument": Text(
        "`{function}` takes these as one argument, so they need brackets of their own: "
        "`{function}((a, b))`.",
        "`{function}` 把这些当作一个参数，所以要再加一层括号：`{function}((a, b))`。",
    ),
    "second-is-axis": Text(
        "The second argument of `{function}` is the axis, and `{it}` is not one. It works on "
        "the values of its first argument alone.",
        "`{function}` 的第二个参数是 axis，而 `{it}` 不是轴的编号。"
        "它只对第一个参数中的值进行计算。",
    ),
    "builtin-has-no-axis": Text(
        "Python's own `{name}` has no `axis`. NumPy's does: `np.{name}`.",
        "Python 内置的 `{name}` 没有 `axis` 参数，NumPy 的 `np.{name}` 才有。",
    ),
    "passed-none": Text(
        "`{it}` is None, because your own call of `{function}` passed None for it. Follow that "
        "value back from the call.",
        "`{it}` 是 None，因为你自己调用 `{function}` 时传入的就是 None。请从调用处往回追查这个值。",
    ),
    "get-none": Text(
        "`{it}` gives None, because the key is not there. A second argument says what to give "
        "instead.",
        "`{it}` 得到的是 None，因为没有这个键。第二个参数可以指定这时返回什么。",
    ),
    "square-brackets": Text(
        "`{it}` takes square brackets: `{it}[a, b]`.", "`{it}` 要用方括号：`{it}[a, b]`。"
    ),
    "too-few-arguments": Text(
        "`{function}` needs more arguments than this call gives it. `help({function})` lists them.",
        "这次调用给 `{function}` 的参数不够。`help({function})` 会列出它需要的参数。",
    ),
    "sizes-apart": Text(
        "`{function}` takes each size as an argument of its own, and not a tuple of them.",
        "`{function}` 要求各轴的长度分别作为参数传入，而不是一个元组。",
    ),
    "raises-no-exception": Text(
        '`raise` needs an exception, such as `ValueError("why")`, and this is not one.',
        '`raise` 后面必须是异常，例如 `ValueError("原因")`，而这里不是。',
    ),
}
