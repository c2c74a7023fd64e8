"""Words for crashes whose cause may lie on an earlier line, as a wrong shape's does."""

from grader.text import Text

# By the kind of clue. Braces hold its facts.
SYMPTOMS = {
    "broadcast": Text(
        "`{left}` has shape {left_shape} and `{right}` has shape {right_shape}. To work entry "
        "by entry, their sizes must be equal or 1, counting from the last axis.",
        "`{left}` 的形状是 {left_shape}，`{right}` 的形状是 {right_shape}。"
        "逐元素运算要求从最后一个轴数起，各轴长度相等或为 1。",
    ),
    "in-place-shape": Text(
        "`{left}` has shape {left_shape}, and cannot take `{right}`, of shape {right_shape}, "
        "in place.",
        "`{left}` 的形状是 {left_shape}，无法就地与形状为 {right_shape} 的 `{right}` 运算。",
    ),
    "product": Text(
        "`{left}` has shape {left_shape} and `{right}` has shape {right_shape}. A matrix "
        "product needs as many columns on the left as rows on the right, and here they are "
        "{columns} and {rows}.",
        "`{left}` 的形状是 {left_shape}，`{right}` 的形状是 {right_shape}。"
        "矩阵乘法要求左边的列数等于右边的行数，而这里分别是 {columns} 和 {rows}。",
    ),
    "product-with-number": Text(
        "`{it}` is one number, and a matrix product needs two arrays. Either it should be an "
        "array, or the product should be `*`.",
        "`{it}` 只是一个数，而矩阵乘法需要两个数组。要么它本应是数组，要么这里该用 `*`。",
    ),
    "solve": Text(
        "`{left}` has shape {left_shape} and `{right}` has shape {right_shape}. To solve, the "
        "second needs as many rows as the first.",
        "`{left}` 的形状是 {left_shape}，`{right}` 的形状是 {right_shape}。"
        "解方程组要求两者的行数相同。",
    ),
    "singular": Text(
        "`{it}`, of shape {it_shape}, has no inverse on this input: one of its columns is zero, or "
        "a combination of the others.",
        "在这组输入上，形状为 {it_shape} 的 `{it}` 不可逆：它有一列是零，或是其他列的线性组合。",
    ),
    "not-square": Text(
        "`{it}` has shape {it_shape}, and this works only on a square matrix.",
        "`{it}` 的形状是 {it_shape}，而这个操作只适用于方阵。",
    ),
    "not-a-matrix": Text(
        "`{it}` has shape {it_shape}, and this works only on a matrix, which has two axes.",
        "`{it}` 的形状是 {it_shape}，而这个操作只适用于有两个轴的矩阵。",
    ),
    "join": Text(
        "Arrays can be joined only if they have as many axes, and the same size on every other "
        "axis. Here: {values}.",
        "拼接的数组必须轴数相同，且其余各轴长度一致。这里：{values}。",
    ),
    "ragged": Text(
        "The parts of `{it}` are not all of one shape, so they do not make an array.",
        "`{it}` 的各部分形状不一致，不能组成数组。",
    ),
    "reshape": Text(
        "`{it}` has {size} entries, in shape {it_shape}. `reshape` neither drops entries nor "
        "adds any, so either the new shape or the entries that it is given must change.",
        "`{it}` 的形状是 {it_shape}，共 {size} 个元素。`reshape` 既不丢弃也不增加元素，"
        "所以要么改新形状，要么改传给它的元素。",
    ),
    "assign-shape": Text(
        "`{target}` has room for shape {target_shape}, and `{it}` has shape {it_shape}.",
        "`{target}` 能容纳的形状是 {target_shape}，而 `{it}` 的形状是 {it_shape}。",
    ),
    "no-such-axis": Text(
        "`{it}` has shape {it_shape}, so it has no such axis. Axes are counted from 0.",
        "`{it}` 的形状是 {it_shape}，没有这个轴。轴从 0 开始编号。",
    ),
    "too-many-indices": Text(
        "`{it}` has shape {it_shape}, and takes only one index for each axis.",
        "`{it}` 的形状是 {it_shape}，每个轴只能用一个下标。",
    ),
    "out-of-range": Text(
        "`{it}` has length {size}, so its positions are 0 to {last}, and this asks for {at}.",
        "`{it}` 的长度是 {size}，下标从 0 到 {last}，而这里取的是 {at}。",
    ),
    "out-of-axis": Text(
        "`{it}` has shape {it_shape}, so its positions on axis {axis} are 0 to {last}, and "
        "this asks for {at}.",
        "`{it}` 的形状是 {it_shape}，第 {axis} 轴的下标从 0 到 {last}，而这里取的是 {at}。",
    ),
    "mask-length": Text(
        "`{it}` has shape {it_shape}, and the mask `{index}` does not have one True or False "
        "for each position.",
        "`{it}` 的形状是 {it_shape}，而掩码 `{index}` 的长度与它不一致。",
    ),
    "empty": Text("`{it}` is empty on this input.", "在这组输入上，`{it}` 是空的。"),
    "index-number": Text(
        "`{it}` is one number, so there is nothing in it to index.",
        "`{it}` 只是一个数，不能再用下标。",
    ),
    "one-number": Text(
        "`{it}` is one number, and `{function}` needs several values.",
        "`{it}` 只是一个数，而 `{function}` 需要多个值。",
    ),
    "needs-one-number": Text(
        "`{function}` takes one number, and `{it}` has shape {it_shape}. NumPy's functions "
        "work on whole arrays.",
        "`{function}` 只接受一个数，而 `{it}` 的形状是 {it_shape}。NumPy 的函数才能处理整个数组。",
    ),
    "array-truth": Text(
        "`{it}` has shape {it_shape}, and a condition needs one True or False. Use `.all()` or "
        "`.any()`, one entry, `is None` or `len(…)`, whichever you mean.",
        "`{it}` 的形状是 {it_shape}，而条件只能是一个 True 或 False。请按你的本意改用 "
        "`.all()`、`.any()`、某一个元素、`is None` 或 `len(…)`。",
    ),
    "unpack": Text(
        "There are {count} names on the left, and the number of values in `{it}` is {length}.",
        "左边有 {count} 个名字，而 `{it}` 有 {length} 个值。",
    ),
    "unpack-shape": Text(
        "`{it}` has shape {it_shape}, which does not split into {count} names.",
        "`{it}` 的形状是 {it_shape}，不能拆给 {count} 个名字。",
    ),
    "zero-division": Text(
        "`{it}` is 0 on this input, and it divides by that.",
        "在这组输入上 `{it}` 是 0，而这里用它作了除数。",
    ),
    "domain": Text(
        "`{function}` is not defined for this value: {values}.",
        "`{function}` 对这个值没有定义：{values}。",
    ),
    "own-raise": Text(
        "That is your own `raise`, reached because `{test}` is true on this input.",
        "这是你自己写的 `raise`，因为在这组输入上 `{test}` 成立。",
    ),
    "own-assert": Text(
        "That is your own `assert`: `{test}` is false on this input.",
        "这是你自己写的 `assert`：在这组输入上 `{test}` 不成立。",
    ),
    "values": Text("At that point: {values}.", "此时：{values}。"),
}
