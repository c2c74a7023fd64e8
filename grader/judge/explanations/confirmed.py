"""Words for slips that are told only once an edit has made the function pass."""

from grader.text import Text

# They point at the place, and never give a formula away.
CONFIRMED = {
    "xor": Text(
        "In Python `^` is bitwise exclusive or. A power is written `**`.",
        "在 Python 中 `^` 是按位异或。乘方要写成 `**`。",
    ),
    "global": Text(
        "`{it}` is read from outside the function, so it stays the same whatever the function "
        "is given. Use `{instead}`.",
        "`{it}` 读的是函数外的变量，无论传入什么它都不会变。请改用 `{instead}`。",
    ),
    "star": Text(
        "`*` multiplies `{left}`, of shape {left_shape}, and `{right}`, of shape "
        "{right_shape}, entry by entry. The matrix product is `@`.",
        "`*` 把形状为 {left_shape} 的 `{left}` 和形状为 {right_shape} 的 `{right}` 逐元素相乘。"
        "矩阵乘法是 `@`。",
    ),
    "star-unseen": Text(
        "`*` in `{it}` multiplies entry by entry. The matrix product is `@`.",
        "`{it}` 中的 `*` 是逐元素相乘。矩阵乘法是 `@`。",
    ),
    "at-for-star": Text(
        "`{it}` is a matrix product, which adds products up. To multiply entry by entry, write "
        "`*`.",
        "`{it}` 是矩阵乘法，会把乘积加起来。逐元素相乘要写 `*`。",
    ),
    "column": Text(
        "`{left}` has shape {left_shape} and `{right}` has shape {right_shape}, so NumPy pairs "
        "every entry with every other, and makes a ({size}, {size}) table. Give them the same "
        "shape.",
        "`{left}` 的形状是 {left_shape}，`{right}` 的形状是 {right_shape}，NumPy "
        "会把元素两两配对，得到 ({size}, {size}) 的表。请让两者形状一致。",
    ),
    "row-broadcast": Text(
        "`{left}` has shape {left_shape} and `{right}` has shape {right_shape}. NumPy lays a "
        "vector along each row, and `{it}` has one value for each row: make it a column with "
        "`[:, None]`.",
        "`{left}` 的形状是 {left_shape}，`{right}` 的形状是 {right_shape}。NumPy "
        "把向量沿着每一行排开，而 `{it}` 是每行一个值：请用 `[:, None]` 把它变成一列。",
    ),
    "no-axis": Text(
        "`{data}` has shape {data_shape}, and `{it}` does not say which `axis` to work along. "
        "Give it the one that you mean.",
        "`{data}` 的形状是 {data_shape}，而 `{it}` 没有说明沿哪个 `axis` 计算。请指定你想要的轴。",
    ),
    "wrong-axis": Text(
        "`{data}` has shape {data_shape}, and `{it}` works along the wrong `axis`. The axis "
        "that you name is the one that is used up.",
        "`{data}` 的形状是 {data_shape}，而 `{it}` 用错了 `axis`。指定的那个轴会被消去。",
    ),
    "list-joins": Text(
        "`{it}` is a Python list, for which `+` joins and `*` repeats. For arithmetic, use "
        "`np.array({it})`.",
        "`{it}` 是 Python 列表，对它来说 `+` 是拼接，`*` 是重复。做算术请用 `np.array({it})`。",
    ),
    "floor-division": Text(
        "`//` in `{it}` rounds down to a whole number. Ordinary division is `/`.",
        "`{it}` 中的 `//` 会向下取整。普通的除法是 `/`。",
    ),
    "like-whole-numbers": Text(
        "`{it}` takes the type of its argument too, so fractions that are stored in it are cut "
        "off. Add `dtype=float`.",
        "`{it}` 也沿用了参数的类型，存进去的小数部分会被截掉。请加上 `dtype=float`。",
    ),
    "alias": Text(
        "`{it}` makes no copy, so changing one changes the other. Use `.copy()`.",
        "`{it}` 不会复制数据，改其中一个，另一个也会变。请用 `.copy()`。",
    ),
    "times-for-power": Text(
        "`{it}` multiplies, where a power is needed. A power is written `**`.",
        "`{it}` 是乘法，而这里需要乘方。乘方要写成 `**`。",
    ),
    "returns-error": Text(
        "`{it}` hands the exception back as an answer. An exception is raised with `raise`.",
        "`{it}` 把异常当作答案返回了。抛出异常要用 `raise`。",
    ),
    "whole-array": Text(
        "`{it}` is not an array of floats, so fractions that are stored in it are cut off. "
        "Make it with `dtype=float`.",
        "`{it}` 不是浮点数组，存进去的小数部分会被截掉。创建时请用 `dtype=float`。",
    ),
    "not-an-inverse": Text(
        "`{it}` works entry by entry, and does not invert the matrix. See `np.linalg.solve`.",
        "`{it}` 是逐元素运算，不是求逆矩阵。请看 `np.linalg.solve`。",
    ),
    "added-everywhere": Text(
        "`{it}` is one number, so it is added to every entry of `{left}`, and not only to the "
        "diagonal.",
        "`{it}` 是一个数，它会加到 `{left}` 的每个元素上，而不只是对角线上。",
    ),
    "ones-for-eye": Text(
        "`{it}` has a 1 in every place. It is not the identity matrix.",
        "`{it}` 的每个位置都是 1，它不是单位矩阵。",
    ),
    "never-reset": Text(
        "`{it}` comes before the loop and not in it, so each round still holds what the "
        "earlier ones put in.",
        "`{it}` 写在循环之前而不是循环里面，所以每一轮都还留着前几轮放进去的内容。",
    ),
    "same-every-round": Text(
        "`{it}` picks the same item in every round of the loop.",
        "`{it}` 在循环的每一轮取的都是同一项。",
    ),
    "other-end": Text("`{it}` leaves out the wrong end.", "`{it}` 去掉的那一端不对。"),
    "size": Text("A size in `{it}` is off by one.", "`{it}` 中有一个大小差了 1。"),
    "swapped-values": Text(
        "The values of {one} and {other} have changed places.", "{one} 和 {other} 的值放反了。"
    ),
    "and-for-equal": Text(
        "`and` in `{it}` asks whether both sides are true. Whether they are the same is asked "
        "with `==`.",
        "`{it}` 中的 `and` 问的是两边是否都为真。判断两边是否相同要用 `==`。",
    ),
    "ddof": Text(
        "`{it}` divides by the wrong count. NumPy divides by n, and by n - 1 with `ddof=1`: "
        "see which the statement asks for.",
        "`{it}` 的除数不对。NumPy 默认除以 n，加上 `ddof=1` 则除以 n - 1：请看题目要求哪一种。",
    ),
    "ddof-given": Text(
        "`{it}` divides by the wrong count. See whether the statement asks for n or for n - 1.",
        "`{it}` 的除数不对。请看题目要求除以 n 还是 n - 1。",
    ),
    "is": Text(
        "`is` in `{it}` asks whether two things are one object. To compare values, write `==`.",
        "`{it}` 中的 `is` 判断的是不是同一个对象。比较数值要写 `==`。",
    ),
    "exact-floats": Text(
        "`{it}` asks for exact equality, and floating-point arithmetic leaves tiny rounding "
        "errors. Compare with a tolerance.",
        "`{it}` 要求完全相等，而浮点运算会留下微小的舍入误差。请带容差比较。",
    ),
    "inside-loop": Text(
        "`{it}` is inside a loop, so it runs in every round of it, and it belongs outside that "
        "loop.",
        "`{it}` 在循环里面，每一轮都会执行，而它应当放在这个循环之外。",
    ),
    "return-in-loop": Text(
        "This `return` is inside the loop, so the function ends in the first round. It belongs "
        "after the loop.",
        "这个 `return` 在循环里面，函数在第一轮就结束了。它应当放在循环之后。",
    ),
    "needless-condition": Text(
        "The branch under `{it}` is taken on inputs for which it is wrong, and it is not needed.",
        "`{it}` 之下的分支在一些输入上给出了错误结果，而且这个分支并不需要。",
    ),
    "needless-line": Text(
        "`{it}` changes a value that was right as it stood.", "`{it}` 改动了一个本来正确的值。"
    ),
    "string": Text(
        "The string {it} is misspelt. Case, spaces, hyphens and underscores all count.",
        "字符串 {it} 拼写有误。大小写、空格、连字符和下划线都要完全相同。",
    ),
    "missing-colon": Text(
        "`{it}` picks one item, where several are needed. A slice has a colon.",
        "`{it}` 只取了一项，而这里需要多项。切片要带冒号。",
    ),
    "reshape-for-transpose": Text(
        "`reshape` keeps the entries in their order, and does not turn rows into columns. `.T` "
        "does.",
        "`reshape` 保持元素的顺序不变，不会把行变成列。转置要用 `.T`。",
    ),
    "size-for-length": Text(
        "`{it}` counts every entry of `{data}`, and not its rows. `len({data})` counts the rows.",
        "`{it}` 是 `{data}` 的元素总数，不是行数。行数是 `len({data})`。",
    ),
    "values-for-positions": Text(
        "`{it}` gives the values in order, where their positions are needed. See `np.argsort`.",
        "`{it}` 给出的是排好序的值，而这里需要它们的位置。请看 `np.argsort`。",
    ),
    "outside-loop": Text(
        "`{it}` is outside the loop, so it runs once, and it should run in every round.",
        "`{it}` 在循环外面，只执行一次，而它应当每一轮都执行。",
    ),
    "overwrites": Text(
        "`{it}` replaces the value in every round, so only the last round counts.",
        "`{it}` 每一轮都覆盖原来的值，所以只有最后一轮起作用。",
    ),
    "accumulates": Text(
        "`{it}` builds on the earlier value, and should replace it.",
        "`{it}` 是在原来的值上继续计算，而这里应当直接替换它。",
    ),
    "range": Text(
        "`{it}` is off by one. A range starts at 0 unless it is told otherwise, and stops "
        "before its end.",
        "`{it}` 差了 1。范围默认从 0 开始，并且不包含终点。",
    ),
    "slice": Text(
        "The slice in `{it}` is off by one. A slice includes its start, and stops before its end.",
        "`{it}` 中的切片差了 1。切片包含起点，不包含终点。",
    ),
    "off-by-one": Text(
        "The count in `{it}` is off by one. Python counts from 0.",
        "`{it}` 中的计数差了 1。Python 是从 0 开始计数的。",
    ),
    "position": Text(
        "`{it}` picks the wrong position. The first is 0, and the last is -1.",
        "`{it}` 取错了位置。第一个是 0，最后一个是 -1。",
    ),
    "rows-and-columns": Text(
        "`{it}` has its rows and columns the wrong way round.", "`{it}` 把行和列弄反了。"
    ),
    "transpose": Text(
        "A matrix in `{it}` is the wrong way round. Check where `.T` belongs.",
        "`{it}` 中有矩阵的方向不对。请检查 `.T` 该加在哪里。",
    ),
    "product-order": Text(
        "The two sides of `{it}` are in the wrong order, which matters in a matrix product.",
        "`{it}` 两边的顺序反了，而矩阵乘法不能交换顺序。",
    ),
    "brackets": Text(
        "The parts of `{it}` are grouped wrongly. Check the parentheses: `**` comes first, "
        "then `*` and `/` from left to right, then `+` and `-`.",
        "`{it}` 的运算顺序不对。请检查括号：先算 `**`，再从左到右算 `*` 和 `/`，最后算 `+` 和 "
        "`-`。",
    ),
    "boundary": Text(
        "`{it}` goes the wrong way when its two sides are equal.",
        "两边相等时，`{it}` 的判断不对。",
    ),
    "either-sign": Text(
        "`{it}` can be negative, and the comparison needs only its size.",
        "`{it}` 可能是负数，而这个比较只应看它的大小。",
    ),
    "comparison": Text("The comparison `{it}` is the wrong way round.", "比较 `{it}` 的方向反了。"),
    "and-or": Text(
        "`{it}` mixes up `and`, which needs both sides to hold, and `or`, which needs one.",
        "`{it}` 混淆了 `and`（两边都要成立）和 `or`（一边成立即可）。",
    ),
    "function": Text(
        "`{name}` in `{it}` is not the function that is needed there.",
        "`{it}` 中的 `{name}` 不是这里需要的函数。",
    ),
    "needless-call": Text(
        "`{name}` in `{it}` changes a value that should stay as it is.",
        "`{it}` 中的 `{name}` 改变了本应保持原样的值。",
    ),
    "option": Text(
        "`{it}` puts its columns in the opposite order. See its option `increasing`.",
        "`{it}` 的列顺序反了。请看它的 `increasing` 选项。",
    ),
    "key": Text("`{it}` takes the wrong key.", "`{it}` 取错了键。"),
    "variable": Text("`{it}` is the wrong variable for that place.", "这里不该用变量 `{it}`。"),
    "unused-variable": Text(
        "`{it}` is the wrong variable for that place. The right one has a value, and is never "
        "used.",
        "这里不该用变量 `{it}`。该用的那个变量已经有值，却从未被用到。",
    ),
    "constant": Text("Look again at the `{it}` on this line.", "请再看看这一行的 `{it}`。"),
    "pair-order": Text(
        "The two names or values in `{it}` are in the wrong order.", "`{it}` 中两项的顺序反了。"
    ),
    "argument-order": Text(
        "Two arguments of `{it}` are in the wrong order.", "`{it}` 有两个参数的顺序反了。"
    ),
    "order": Text("The two sides of `{it}` are the wrong way round.", "`{it}` 两边的顺序反了。"),
    "divisor": Text("The divisor `{it}` is off by one.", "除数 `{it}` 差了 1。"),
    "sign": Text(
        "Look again at the sign or the `not` in `{it}`.", "请再看看 `{it}` 中的符号或 `not`。"
    ),
    "plus-minus": Text(
        "The sign of the last term in `{it}` does not agree with the rest of the code. Look at "
        "it, and at any parentheses around it.",
        "`{it}` 中最后一项的正负号与其余代码对不上。请再看看它，以及它周围的括号。",
    ),
    "operator": Text(
        "Look again at the operator between the two sides of `{it}`.",
        "请再看看 `{it}` 两边之间的运算符。",
    ),
    # Leaving a right term out can make up for its absence from another line.
    "extra-term": Text(
        "`{term}` does not belong in `{it}`, unless it is missing from a matching place elsewhere.",
        "`{it}` 中不该有 `{term}`，除非是别处与之对应的地方漏掉了它。",
    ),
    "missing-step": Text(
        "`{it}` is used here with the wrong power: look for a missing square or square root.",
        "这里 `{it}` 的幂次不对：请看看是不是漏了平方或开方。",
    ),
    "other-size": Text(
        "`{it}` is the size of the wrong axis. `shape[0]` counts the rows, and `shape[1]` the "
        "columns.",
        "`{it}` 取的不是所需那个轴的长度。`shape[0]` 是行数，`shape[1]` 是列数。",
    ),
    "whole-result": Text(
        "`{it}` returns several things, of which the solution is the first.",
        "`{it}` 返回的是好几样东西，解是其中的第一个。",
    ),
    "extra-condition": Text(
        "The condition `{term}` decides some inputs wrongly, and is not needed.",
        "条件 `{term}` 在一些输入上判断有误，而且并不需要它。",
    ),
}
