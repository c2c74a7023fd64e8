kmeans: {earned: 0}
neighbours: {earned: 4}
pca: {earned: 1}
rainfall: {earned: 0}
