# lab1 also lets overflow through, and lab5 stops before the nested validation.
lab1: {earned: 5, mistakes: [sample-variance]}
lab2: {earned: 7, mistakes: [reseeded-per-degree]}
lab3: {earned: 2, mistakes: [scaler-leak, trend-ignored]}
lab4: {earned: 8, mistakes: [norm-squared, position-for-degree]}
lab5: {earned: 2.5, mistakes: [alpha-scaled, directions-not-centered]}
