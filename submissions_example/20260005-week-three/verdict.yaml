hw01: right
hw02: right
# Both conversions lose their 1.5 points. same_problem calls one of them, and keeps its 3.
hw03: {earned: 3, mistakes: [conversion-inverted]}
