gradient: {earned: 0, mistakes: [one-sided]}
kmeans: {earned: 0, mistakes: [one-round]}
neighbours: {earned: 0, mistakes: [city-block]}
pca: {earned: 3, mistakes: [divided-by-n]}
rainfall: {earned: 2, mistakes: [missing-as-zero]}
