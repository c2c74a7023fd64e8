hw04: {earned: 6, mistakes: [test-leak]}
hw06: {earned: 4, mistakes: [reruns-as-units]}
