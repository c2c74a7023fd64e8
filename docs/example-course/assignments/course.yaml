title: {en: First steps with data, zh: 数据分析入门}
packages: [numpy, pandas]
