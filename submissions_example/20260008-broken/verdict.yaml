hw01: right
# The syntax error costs stationary_system and its caller, but not ridge_objective.
hw02: {earned: 1.5, mistakes: []}
hw04: {earned: 0, mistakes: []}
