hw04: {earned: 6, mistakes: [test-leak]}
hw06: {earned: 3, mistakes: [reruns-as-units]}
