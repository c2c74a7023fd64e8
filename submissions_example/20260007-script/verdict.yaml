hw02: {earned: 3, mistakes: []}
hw04: right
