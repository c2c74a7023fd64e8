hw01: right
hw02: right
hw03: {earned: 0, mistakes: [conversion-inverted]}
