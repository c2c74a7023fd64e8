hw01: right
hw02: {earned: 0, mistakes: []}
hw04: {earned: 0, mistakes: []}
