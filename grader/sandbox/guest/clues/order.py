"""The order in which the kinds of edit are tried."""

# By how often a try succeeded on sample solutions. Where two edits both work, the earlier is told.
KINDS = """
    xor global returns-error star star-unseen column no-axis row-broadcast list-joins floor-division
    like-whole-numbers not-an-inverse added-everywhere and-for-equal needless-call
    needless-condition string missing-colon reshape-for-transpose size-for-length return-in-loop
    values-for-positions same-every-round ones-for-eye times-for-power either-sign boundary
    inside-loop never-reset outside-loop ddof needless-line is unused-variable extra-term
    extra-condition plus-minus slice other-size whole-result other-end sign range whole-array
    brackets position divisor wrong-axis function swapped-values pair-order operator order size
    off-by-one key overwrites alias exact-floats and-or comparison rows-and-columns accumulates
    option ddof-given constant transpose argument-order at-for-star product-order variable
    missing-step
""".split()  # noqa: SIM905
