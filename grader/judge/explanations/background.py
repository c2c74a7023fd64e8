"""What a student needs to know to see why an edit makes a difference."""

from grader.text import Text

# By the kind of edit. Each is true of the watched call, whether or not the slip is on that line.
BACKGROUND = {
    "xor": Text(
        "In Python `^` is bitwise exclusive or, and not a power.",
        "在 Python 中 `^` 是按位异或，不是乘方。",
    ),
    "global": Text(
        "`{it}` is read from outside the function, and not from what the function is given.",
        "`{it}` 读的是函数外的变量，而不是传给函数的值。",
    ),
    "star": Text(
        "`*` multiplies the shapes {left_shape} and {right_shape} entry by entry. The matrix "
        "product is `@`.",
        "`*` 把形状 {left_shape} 和 {right_shape} 逐元素相乘。矩阵乘法是 `@`。",
    ),
    "star-unseen": Text(
        "`*` multiplies entry by entry. The matrix product is `@`.",
        "`*` 是逐元素相乘。矩阵乘法是 `@`。",
    ),
    "at-for-star": Text(
        "`@` adds products up, and `*` multiplies entry by entry.",
        "`@` 会把乘积加起来，`*` 才是逐元素相乘。",
    ),
    "column": Text(
        "With the shapes {left_shape} and {right_shape}, NumPy pairs every entry with every "
        "other, and makes a ({size}, {size}) table.",
        "形状是 {left_shape} 和 {right_shape} 时，NumPy 会把元素两两配对，得到 ({size}, {size}) "
        "的表。",
    ),
    "row-broadcast": Text(
        "`{left}` has shape {left_shape} and `{right}` has shape {right_shape}, and NumPy lays a "
        "vector along each row.",
        "`{left}` 的形状是 {left_shape}，`{right}` 的形状是 {right_shape}，而 NumPy "
        "把向量沿着每一行排开。",
    ),
    "no-axis": Text("`{data}` has shape {data_shape}.", "`{data}` 的形状是 {data_shape}。"),
    "wrong-axis": Text(
        "`{data}` has shape {data_shape}, and its axes are counted from 0.",
        "`{data}` 的形状是 {data_shape}，轴从 0 开始计数。",
    ),
    "list-joins": Text(
        "`{it}` is a Python list, for which `+` joins and `*` repeats.",
        "`{it}` 是 Python 列表，对它来说 `+` 是拼接，`*` 是重复。",
    ),
    "floor-division": Text("`//` rounds down to a whole number.", "`//` 会向下取整。"),
    "like-whole-numbers": Text(
        "Without it the array takes the type of its argument, and an array of integers cuts "
        "fractions off.",
        "不加的话，数组会沿用参数的类型，而整数数组会截掉小数部分。",
    ),
    "alias": Text(
        "An assignment makes no copy, so changing one changes the other.",
        "赋值不会复制数据，改其中一个，另一个也会变。",
    ),
    "times-for-power": Text("A power is written `**`.", "乘方要写成 `**`。"),
    "returns-error": Text(
        "`return` hands the exception back as an answer.",
        "`return` 会把异常当作答案返回。",
    ),
    "whole-array": Text(
        "An array of integers cuts off the fractions that are stored in it.",
        "整数数组会截掉存进去的小数部分。",
    ),
    "not-an-inverse": Text(
        "`/` and `** -1` work entry by entry, and do not invert. See `np.linalg.solve`.",
        "`/` 和 `** -1` 是逐元素运算，不是求逆。请看 `np.linalg.solve`。",
    ),
    "added-everywhere": Text(
        "One number is added to every entry of a matrix.",
        "单独的一个数会加到矩阵的每个元素上。",
    ),
    "ones-for-eye": Text("`{it}` has a 1 in every place.", "`{it}` 的每个位置都是 1。"),
    "never-reset": Text(
        "As it is, each round starts with what the earlier ones left.",
        "现在每一轮开始时，都还留着前几轮的内容。",
    ),
    "same-every-round": Text(
        "As it is, it picks the same position in every round.",
        "现在它每一轮取的都是同一个位置。",
    ),
    "and-for-equal": Text(
        "`and` and `or` ask whether their sides are true, and not whether they are the same.",
        "`and` 和 `or` 问的是两边是否为真，而不是两边是否相同。",
    ),
    "ddof": Text(
        "NumPy divides by n, and by n - 1 with `ddof=1`.",
        "NumPy 默认除以 n，加上 `ddof=1` 则除以 n - 1。",
    ),
    "ddof-given": Text("NumPy divides by n - `ddof`.", "NumPy 的除数是 n - `ddof`。"),
    "is": Text(
        "`is` asks whether two things are one object, and not whether their values are equal.",
        "`is` 判断的是不是同一个对象，而不是数值是否相等。",
    ),
    "exact-floats": Text(
        "Floating-point arithmetic leaves tiny rounding errors.",
        "浮点运算会留下微小的舍入误差。",
    ),
    "return-in-loop": Text(
        "Inside the loop, it ends the function in the first round that reaches it.",
        "在循环里面，只要有一轮执行到它，函数就结束了。",
    ),
    "string": Text(
        "Case, spaces, hyphens and underscores all count.",
        "大小写、空格、连字符和下划线都要完全相同。",
    ),
    "missing-colon": Text("A slice has a colon.", "切片要带冒号。"),
    "reshape-for-transpose": Text(
        "`reshape` keeps the entries in their order, and does not turn rows into columns.",
        "`reshape` 保持元素的顺序不变，不会把行变成列。",
    ),
    "size-for-length": Text(
        "`.size` counts every entry, and `len` counts the rows.",
        "`.size` 是元素总数，`len` 才是行数。",
    ),
    "values-for-positions": Text(
        "Sorting gives the values in order, and `np.argsort` gives their positions.",
        "排序给出的是排好序的值，`np.argsort` 给出的是它们的位置。",
    ),
    "overwrites": Text(
        "As it is, it replaces the value in every round.",
        "现在它每一轮都覆盖原来的值。",
    ),
    "range": Text(
        "A range starts at 0 unless it is told otherwise, and stops before its end.",
        "范围默认从 0 开始，并且不包含终点。",
    ),
    "slice": Text(
        "A slice includes its start, and stops before its end.",
        "切片包含起点，不包含终点。",
    ),
    "position": Text("The first is 0, and the last is -1.", "第一个是 0，最后一个是 -1。"),
    "product-order": Text("The order matters in a matrix product.", "矩阵乘法不能随意交换顺序。"),
    "brackets": Text(
        "Without parentheses `**` comes first, then `*` and `/` from left to right, then `+` and "
        "`-`.",
        "没有括号时先算 `**`，再从左到右算 `*` 和 `/`，最后算 `+` 和 `-`。",
    ),
    "and-or": Text(
        "`and` needs both sides to hold, and `or` needs one.",
        "`and` 要求两边都成立，`or` 只要一边成立。",
    ),
    "option": Text("See its option `increasing`.", "请看它的 `increasing` 选项。"),
    "other-size": Text(
        "`shape[0]` counts the rows, and `shape[1]` the columns.",
        "`shape[0]` 是行数，`shape[1]` 是列数。",
    ),
    "whole-result": Text(
        "It returns several things, of which the solution is the first.",
        "它返回的是好几样东西，解是其中的第一个。",
    ),
}
