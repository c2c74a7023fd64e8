"""Words for crashes that come of using one kind of value as another."""

from grader.text import Text

# By the kind of clue. Braces hold its facts.
TYPES = {
    "xor": Text(
        "In Python `^` is bitwise exclusive or. A power is written `**`.",
        "在 Python 中 `^` 是按位异或。乘方要写成 `**`。",
    ),
    "star-crash": Text(
        "`*` multiplies entry by entry, which `{left}` of shape {left_shape} and `{right}` of "
        "shape {right_shape} do not allow. The matrix product is `@`.",
        "`*` 是逐元素相乘，而 `{left}` 的形状 {left_shape} 与 `{right}` 的形状 {right_shape} "
        "对不上。矩阵乘法是 `@`。",
    ),
    "equals-none": Text(
        "`{it}` is an array, so comparing it with None gives one answer for each entry. Write "
        "`is None` or `is not None`.",
        "`{it}` 是数组，拿它和 None 比较会对每个元素各得一个结果。请写 `is None` 或 `is not "
        "None`。",
    ),
    "and-of-arrays": Text(
        "`{it}` gives one answer for each entry, and `and`, `or` and chained comparisons need "
        "a single one. Join arrays with `(…) & (…)` or `(…) | (…)`, or reduce them with "
        "`.all()` or `.any()`.",
        "`{it}` 对每个元素各得一个结果，而 `and`、`or` 和连续比较只能处理一个。数组请用 `(…) & "
        "(…)` 或 `(…) | (…)` 连接，或先用 `.all()`、`.any()` 合成一个。",
    ),
    "bitwise-precedence": Text(
        "`&` and `|` are worked out before `<`, `>` and `==`. Put each comparison in "
        "parentheses, or use `and` and `or` for single values.",
        "`&` 和 `|` 先于 `<`、`>`、`==` 计算。请给每个比较加上括号；单个值可以用 `and` 和 `or`。",
    ),
    "max-of-arrays": Text(
        "Python's `{name}` picks one of its arguments whole, and cannot do that with arrays. "
        "`np.{name}imum` compares entry by entry.",
        "Python 的 `{name}` 要从参数中整个选出一个，对数组做不到。逐元素比较请用 `np.{name}imum`。",
    ),
    "compares-arrays": Text(
        "`{function}` had to compare whole arrays, which gives many answers where it needs one.",
        "`{function}` 不得不比较整个数组，于是得到多个结果，而它只能处理一个。",
    ),
    "list-arithmetic": Text(
        "`{it}` is a Python {it_type}, and only NumPy arrays do arithmetic entry by entry. Use "
        "`np.array({it})`.",
        "`{it}` 是 Python 的 {it_type}，只有 NumPy 数组才能逐元素运算。请用 `np.array({it})`。",
    ),
    "tuple-arithmetic": Text(
        "`{it}` is a tuple of length {length}, and not a number or an array. Take out the part "
        "that you need first.",
        "`{it}` 是长度为 {length} 的元组，不是数或数组。请先取出需要的那一项。",
    ),
    "dict-arithmetic": Text(
        "`{it}` is a dict, and not a number or an array. Take out the value that you need by "
        "its key.",
        "`{it}` 是字典，不是数或数组。请先按键取出需要的值。",
    ),
    "text-and-number": Text(
        "`{it}` is a string, and the other side is not.",
        "`{it}` 是字符串，而另一边不是。",
    ),
    "list-attribute": Text(
        "`{it}` is a Python {it_type}, and `.{name}` belongs to NumPy arrays.",
        "`{it}` 是 Python 的 {it_type}，而 `.{name}` 是 NumPy 数组才有的。",
    ),
    "number-attribute": Text(
        "`{it}` is a single Python number, and `.{name}` belongs to NumPy arrays.",
        "`{it}` 只是一个 Python 数，而 `.{name}` 是 NumPy 数组才有的。",
    ),
    "array-attribute": Text(
        "`{it}` is a NumPy array, and `.{name}` belongs to lists. `list({it})` gives a list.",
        "`{it}` 是 NumPy 数组，而 `.{name}` 是列表才有的。`list({it})` 可以得到列表。",
    ),
    "key-as-attribute": Text(
        '`{it}` is a dict, so write `{it}["{name}"]`.', '`{it}` 是字典，要写成 `{it}["{name}"]`。'
    ),
    "list-index": Text(
        "`{it}` is a Python {it_type}, which takes one index at a time. `np.array({it})` can "
        "take several.",
        "`{it}` 是 Python 的 {it_type}，一次只能用一个下标。`np.array({it})` 才能同时用多个。",
    ),
    "needs-list": Text(
        "`{it}` is a {it_type}, which has no length or positions like a list. Use `list(…)` on "
        "it first.",
        "`{it}` 是 {it_type}，不像列表那样有位置和长度。请先对它用 `list(…)`。",
    ),
    "unchangeable": Text(
        "`{it}` is a {it_type}, which cannot be changed. Make it a list or an array first.",
        "`{it}` 是 {it_type}，不能修改。请先把它转成列表或数组。",
    ),
    "unhashable": Text(
        "A list, a dict or an array cannot be a key of a dict or a member of a set. A number, "
        "a string or a tuple can.",
        "列表、字典和数组不能作字典的键或集合的元素。数、字符串和元组才可以。",
    ),
    "format-array": Text(
        "A format such as `:.3f` is for one number, and this value is not one.",
        "`:.3f` 这类格式只能用于一个数，而这个值不是。",
    ),
    "whole-numbers": Text(
        "`{it}` is an array of integers, which cannot take fractions in place. Make it with "
        "`dtype=float`.",
        "`{it}` 是整数数组，不能就地存入小数。创建时请加上 `dtype=float`。",
    ),
    "negative-power": Text(
        "NumPy will not raise an integer to a negative power. Make the base a float, such as "
        "`10.0`.",
        "NumPy 不允许整数的负数次幂。请把底数写成浮点数，如 `10.0`。",
    ),
    "float-index": Text(
        "An index must be an integer, and `{index}` is floating-point. Follow it back to the "
        "step that first gives a float.",
        "下标必须是整数，而 `{index}` 是浮点数。请往回找最早得出浮点数的那一步。",
    ),
    "float-count": Text(
        "`{function}` needs an integer, and `{it}` is a float. Check that it is the count that "
        "you meant: a float is refused even if its value is whole, as that of `4 / 2` is.",
        "`{function}` 需要整数，而 `{it}` 是浮点数。请确认它是你想要的那个计数：即使像 `4 / 2` "
        "那样数值是整的，浮点数也不行。",
    ),
    "needs-a-count": Text(
        "`{function}` needs a size, and `{it}` holds several values. `len(…)` says how many, "
        "and `.shape[k]` gives the size of one axis.",
        "`{function}` 需要的是一个大小，而 `{it}` 含有多个值。`len(…)` 给出个数，`.shape[k]` "
        "给出某个轴的长度。",
    ),
    "text-index": Text(
        "`{it}` is not a dict, so it is indexed by position and not by a string such as `{index}`.",
        "`{it}` 不是字典，只能按位置取值，不能用 `{index}` 这样的字符串。",
    ),
    "no-key": Text(
        "`{it}` has no key {key}. Its keys are {keys}.", "`{it}` 没有键 {key}。现有的键：{keys}。"
    ),
    "empty-dict": Text(
        "`{it}` is still empty, so the key {key} has to be given a value before it is read or "
        "added to.",
        "`{it}` 还是空的，键 {key} 要先赋值，才能读取或累加。",
    ),
    "fill-empty-list": Text(
        "`{it}` is an empty list, and assigning to a position does not make it longer. Use "
        "`{it}.append(…)`.",
        "`{it}` 是空列表，按位置赋值不会让它变长。请用 `{it}.append(…)`。",
    ),
    "loop-over-number": Text(
        "`{it}` is one number, and a loop needs several values. To repeat that many times, use "
        "`range({it})`.",
        "`{it}` 只是一个数，不能遍历。要重复这么多次，请用 `range({it})`。",
    ),
    "unpack-items": Text(
        "Each item of `{it}` is being split into {count} names, and one of them does not have "
        "{count} parts. For positions with items use `enumerate`, for two sequences `zip`, and "
        "for a dict `.items()`.",
        "这里把 `{it}` 的每一项拆给 {count} 个名字，但有一项不是 {count} 个部分。"
        "要同时取位置和元素请用 `enumerate`，同时遍历两个序列请用 `zip`，字典请用 `.items()`。",
    ),
    "product-repeat": Text(
        "`product` takes sequences, and `{it}` is one number. To use one sequence that many "
        "times, write `repeat={it}`.",
        "`product` 的参数是序列，而 `{it}` 只是一个数。要把同一个序列用这么多次，请写 "
        "`repeat={it}`。",
    ),
    "sample-too-large": Text(
        "It draws more items than there are, without putting any back.",
        "这里在不放回地抽样，而要抽的个数比总数还多。",
    ),
    "dict-keys": Text(
        "`{it}` is the string {key}: unpacking or looping over a dict gives its keys. The value "
        "is `{record}[{key}]`.",
        "`{it}` 是字符串 {key}：对字典解包或循环，得到的是它的键。对应的值是 `{record}[{key}]`。",
    ),
    "braces-for-set": Text(
        "`{it}` is a dict: `{{}}` makes an empty dict, and `set()` an empty set.",
        "`{it}` 是字典：`{{}}` 创建的是空字典，空集合要写 `set()`。",
    ),
    "other-container": Text(
        "`{it}` is a {it_type}, which has no `.{name}`. It is added to with `{it}{near}`.",
        "`{it}` 是 {it_type}，没有 `.{name}`。向它添加内容要写 `{it}{near}`。",
    ),
}
