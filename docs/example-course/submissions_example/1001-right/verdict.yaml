gradient: right
kmeans: right
neighbours: right
pca: right
rainfall: right
