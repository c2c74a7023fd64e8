"""Words for slips that raise nothing, and are told when they are seen to happen."""

from grader.text import Text

# By the kind of clue. Braces hold its facts.
SEEN = {
    "truncated": Text(
        "`{it}` is an array of integers, so the fraction that is stored in it is cut off. Make "
        "it with `dtype=float`.",
        "`{it}` 是整数数组，存进去的小数部分会被截掉。创建时请加上 `dtype=float`。",
    ),
    "shared-rows": Text(
        "Every row of `{it}` is the same list, so changing one changes them all. `[row] * n` "
        "does not copy `row`.",
        "`{it}` 的每一行都是同一个列表，改一行就改了所有行。`[row] * n` 不会复制 `row`。",
    ),
    "shared-values": Text(
        "`{it}` makes one list and shares it, so what is added through one name, key or "
        "position shows in all of them.",
        "`{it}` 只创建了一个列表并共用它，从任何一个名字、键或位置加进去的内容，"
        "在其他地方也都会出现。",
    ),
    "extends-with-letters": Text(
        "`{it}` is a string, so this adds its letters to `{items}` one by one. `.append(…)` "
        "adds it whole.",
        "`{it}` 是字符串，这一行会把它的字符逐个加入 `{items}`。`.append(…)` 才会把它整个加入。",
    ),
    "keeps-none": Text(
        "`{function}` returns None, and that None is what this line keeps. Call it on a line "
        "of its own.",
        "`{function}` 返回 None，这一行留下的正是这个 None。请单独用一行调用它。",
    ),
    "discarded": Text(
        "`{call}` changes nothing by itself: it returns something new, which this line throws "
        "away.",
        "`{call}` 本身不改变任何东西：它返回一个新的结果，而这一行把它丢掉了。",
    ),
    "compares-for-nothing": Text(
        "`{it}` only compares, and stores nothing. To assign, write one `=`.",
        "`{it}` 只是比较，不会存入任何值。赋值只写一个 `=`。",
    ),
    "or-constant": Text(
        "`{it}` is always true, because a string on its own counts as true. Compare on both "
        "sides of `or`, or use `in`.",
        "`{it}` 永远成立，因为单独的字符串算作真。请在 `or` 两边都写比较，或改用 `in`。",
    ),
    "return-in-loop": Text(
        "This loop ends in `return`, so a round that gets that far is its last.",
        "这个循环以 `return` 结尾，只要有一轮执行到那里，循环就结束了。",
    ),
    "no-return": Text(
        "On this input `{function}` gets to its end without meeting a `return`, and so gives None.",
        "在这组输入上，`{function}` 一直执行到结尾都没有遇到 `return`，所以返回了 None。",
    ),
    "string-spelling": Text(
        "`{it}` is {actual}, and this line compares it with {wanted}. Strings must match exactly.",
        "`{it}` 是 {actual}，而这一行拿它与 {wanted} 比较。字符串必须完全一致。",
    ),
    "unused-argument": Text(
        "`{function}` never uses its argument `{name}`.", "`{function}` 从未使用它的参数 `{name}`。"
    ),
    "global-for-argument": Text(
        "`{function}` never uses its argument `{name}`, and reads `{outside}` from outside the "
        "function, which stays the same whatever it is given.",
        "`{function}` 从未使用它的参数 `{name}`，却读取了函数外的 `{outside}`；无论传入什么，"
        "后者都不会变。",
    ),
    "infinity": Text(
        "This line divides by zero, or takes the logarithm of zero. NumPy gives `inf` for that "
        "and carries on.",
        "这一行除以了 0，或对 0 取了对数。NumPy 会给出 `inf` 并继续运行。",
    ),
    "nan": Text(
        "This is where a calculation first gives NaN, as 0 / 0 does, or the root or logarithm of "
        "a negative number, or the mean of too few values.",
        "计算最早在这一行得出 NaN。0 / 0、对负数开方或取对数、对太少的值求平均等都会产生它。",
    ),
    "overflow": Text(
        "A number first becomes `inf` on this line, being too large to hold. It may have grown "
        "on other lines: in an iteration, look at the size and the direction of the step.",
        "数值最早在这一行大到无法表示，变成了 `inf`。它可能是在别的行变大的：如果是迭代，"
        "请检查步长的大小和方向。",
    ),
    "method-not-called": Text(
        "`{it}` is the method itself, which is never called here. Add parentheses: `{it}()`.",
        "`{it}` 是方法本身，这里并没有调用它。请加上括号：`{it}()`。",
    ),
}
