hw01: right
hw02: right
hw03: right
hw04: {earned: 0, mistakes: [penalized-intercept]}
hw05: {earned: 4, mistakes: [penalized-intercept]}
hw06: right
hw07: {earned: 0, mistakes: [penalized-intercept]}
