"""Words for each edit that has made a function pass."""

from grader.text import Text

# Each completes "It passes if you ...". None calls the line wrong, since an edit can make up for a
# slip on another line, and none gives a formula away.
CONFIRMED = {
    "xor": Text("write `**` for `^` in `{it}`", "把 `{it}` 中的 `^` 改成 `**`"),
    "global": Text("use `{instead}` in place of `{it}`", "用 `{instead}` 代替 `{it}`"),
    "star": Text(
        "write `@` for `*` between `{left}` and `{right}`",
        "把 `{left}` 和 `{right}` 之间的 `*` 改成 `@`",
    ),
    "star-unseen": Text("write `@` for `*` in `{it}`", "把 `{it}` 中的 `*` 改成 `@`"),
    "at-for-star": Text("write `*` for `@` in `{it}`", "把 `{it}` 中的 `@` 改成 `*`"),
    "column": Text(
        "give `{left}` and `{right}` the same shape",
        "让 `{left}` 和 `{right}` 的形状一致",
    ),
    "row-broadcast": Text(
        "make `{it}` a column, with `[:, None]`",
        "用 `[:, None]` 把 `{it}` 变成一列",
    ),
    "no-axis": Text("give `{it}` an `axis`", "给 `{it}` 指定 `axis`"),
    "wrong-axis": Text("change the `axis` of `{it}`", "改变 `{it}` 的 `axis`"),
    "list-joins": Text(
        "use `np.array({it})` in place of `{it}`",
        "用 `np.array({it})` 代替 `{it}`",
    ),
    "floor-division": Text("write `/` for `//` in `{it}`", "把 `{it}` 中的 `//` 改成 `/`"),
    "like-whole-numbers": Text("add `dtype=float` to `{it}`", "给 `{it}` 加上 `dtype=float`"),
    "alias": Text("add `.copy()` to `{it}`", "给 `{it}` 加上 `.copy()`"),
    "times-for-power": Text(
        "take a power in `{it}`, where it multiplies",
        "把 `{it}` 中的乘法改成乘方",
    ),
    "returns-error": Text(
        "write `raise` for `return` in `{it}`",
        "把 `{it}` 中的 `return` 改成 `raise`",
    ),
    "whole-array": Text("make `{it}` with `dtype=float`", "创建 `{it}` 时使用 `dtype=float`"),
    "not-an-inverse": Text("invert the matrix in `{it}`", "在 `{it}` 中对矩阵求逆"),
    "added-everywhere": Text(
        "add `{it}` only to the diagonal of `{left}`",
        "只把 `{it}` 加到 `{left}` 的对角线上",
    ),
    "ones-for-eye": Text("use the identity matrix in place of `{it}`", "用单位矩阵代替 `{it}`"),
    "never-reset": Text(
        "run `{it}` at the start of each round of the loop below",
        "在下面循环的每一轮开头都执行 `{it}`",
    ),
    "same-every-round": Text(
        "index `{it}` by the variable of a loop around it", "用外面某层循环的变量作 `{it}` 的下标"
    ),
    "other-end": Text("leave out the other end in `{it}`", "让 `{it}` 去掉另一端"),
    "size": Text("change a size in `{it}` by one", "把 `{it}` 中的一个大小增减 1"),
    "swapped-values": Text(
        "exchange the values of {one} and {other}",
        "对调 {one} 和 {other} 的值",
    ),
    "and-for-equal": Text(
        "compare the last two parts of `{it}` with `==`",
        "用 `==` 比较 `{it}` 的最后两项",
    ),
    "ddof": Text("change the count that `{it}` divides by", "改变 `{it}` 的除数"),
    "ddof-given": Text("take `ddof` out of `{it}`", "去掉 `{it}` 中的 `ddof`"),
    "is": Text("compare with `==` or `!=` in `{it}`", "在 `{it}` 中改用 `==` 或 `!=` 比较"),
    "exact-floats": Text("compare with a tolerance in `{it}`", "在 `{it}` 中带容差比较"),
    "inside-loop": Text("move `{it}` out of its loop", "把 `{it}` 移到所在的循环之外"),
    "return-in-loop": Text("move this `return` to after the loop", "把这个 `return` 移到循环之后"),
    "needless-condition": Text("never take the branch under `{it}`", "不再进入 `{it}` 之下的分支"),
    "needless-line": Text("leave out `{it}`", "去掉 `{it}`"),
    "string": Text("spell the string {it} another way", "改变字符串 {it} 的拼写"),
    "missing-colon": Text(
        "take a slice in `{it}`, and not one item",
        "让 `{it}` 取切片而不是一项",
    ),
    "reshape-for-transpose": Text("use `.T` in place of `reshape`", "用 `.T` 代替 `reshape`"),
    "size-for-length": Text(
        "use `len({data})` in place of `{it}`",
        "用 `len({data})` 代替 `{it}`",
    ),
    "values-for-positions": Text(
        "use `np.argsort` in place of `{it}`",
        "用 `np.argsort` 代替 `{it}`",
    ),
    "outside-loop": Text("move `{it}` into the loop beside it", "把 `{it}` 移进紧邻的循环里"),
    "overwrites": Text("make `{it}` add to the earlier value", "让 `{it}` 累加到原来的值上"),
    "accumulates": Text(
        "make `{it}` replace the earlier value, and not build on it",
        "让 `{it}` 直接替换原来的值，而不是在其上继续计算",
    ),
    "range": Text("move one or both ends of `{it}` by one", "把 `{it}` 的一端或两端移动 1"),
    "slice": Text("move an end of the slice in `{it}` by one", "把 `{it}` 中切片的一端移动 1"),
    "off-by-one": Text("change the count in `{it}` by one", "把 `{it}` 中的计数增减 1"),
    "position": Text("pick another position in `{it}`", "让 `{it}` 取另一个位置"),
    "rows-and-columns": Text(
        "exchange the row and the column in `{it}`",
        "对调 `{it}` 中的行和列",
    ),
    "transpose": Text("add or remove a `.T` in `{it}`", "在 `{it}` 中加上或去掉一个 `.T`"),
    "product-order": Text("exchange the two sides of `{it}`", "对调 `{it}` 的两边"),
    "brackets": Text("group the parts of `{it}` another way", "改变 `{it}` 中各部分的运算顺序"),
    "boundary": Text(
        "change what `{it}` gives when its two sides are equal",
        "改变 `{it}` 在两边相等时的结果",
    ),
    "either-sign": Text(
        "compare the size of `{it}`, whatever its sign",
        "只比较 `{it}` 的大小而不管正负",
    ),
    "comparison": Text("reverse the comparison `{it}`", "把比较 `{it}` 反过来"),
    "and-or": Text("exchange `and` and `or` in `{it}`", "把 `{it}` 中的 `and` 与 `or` 互换"),
    "function": Text(
        "use another function than `{name}` in `{it}`",
        "把 `{it}` 中的 `{name}` 换成另一个函数",
    ),
    "needless-call": Text("leave `{name}` out of `{it}`", "去掉 `{it}` 中的 `{name}`"),
    "option": Text("reverse the columns of `{it}`", "把 `{it}` 的列顺序反过来"),
    "key": Text("take another key in `{it}`", "让 `{it}` 取另一个键"),
    "variable": Text("use another variable in place of `{it}`", "把 `{it}` 换成另一个变量"),
    "unused-variable": Text(
        "replace `{it}` with a variable that has a value and is never used",
        "把 `{it}` 换成一个已经有值却从未用到的变量",
    ),
    "constant": Text("change the `{it}` on this line", "改动这一行的 `{it}`"),
    "pair-order": Text("exchange two names or values in `{it}`", "对调 `{it}` 中的两项"),
    "argument-order": Text("exchange two arguments of `{it}`", "对调 `{it}` 的两个参数"),
    "order": Text("exchange the two sides of `{it}`", "对调 `{it}` 的两边"),
    "divisor": Text("change the divisor `{it}` by one", "把除数 `{it}` 增减 1"),
    "sign": Text(
        "drop the minus sign or the `not` at the start of `{it}`",
        "去掉 `{it}` 开头的负号或 `not`",
    ),
    "plus-minus": Text(
        "change the sign of the last term in `{it}`",
        "改变 `{it}` 中最后一项的正负号",
    ),
    "operator": Text(
        "put another operator between the two sides of `{it}`",
        "把 `{it}` 两边之间的运算符换成另一个",
    ),
    "extra-term": Text("leave `{term}` out of `{it}`", "去掉 `{it}` 中的 `{term}`"),
    "missing-step": Text(
        "take the square or the square root of `{it}` here",
        "在这里对 `{it}` 平方或开方",
    ),
    "other-size": Text("take the size of another axis in `{it}`", "让 `{it}` 取另一个轴的长度"),
    "whole-result": Text("keep only the first result of `{it}`", "只保留 `{it}` 的第一个结果"),
    "extra-condition": Text("leave out the condition `{term}`", "去掉条件 `{term}`"),
}
