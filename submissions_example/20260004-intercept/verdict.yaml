hw01: right
hw02: right
hw03: right
# The penalised intercept costs fit_ridge's 3 points. Everything that calls it follows through.
hw04: {earned: 5, mistakes: [penalized-intercept]}
hw05: {earned: 8, mistakes: []}
hw06: right
hw07: {earned: 8, mistakes: []}
