# lab1 also lets overflow through, and lab5 stops before the nested validation.
# resample_ridge, review_models and effective_dof keep their points by follow-through.
lab1: {earned: 7, mistakes: [sample-variance]}
lab2: {earned: 7, mistakes: [reseeded-per-degree]}
lab3: {earned: 4, mistakes: [scaler-leak, trend-ignored]}
lab4: {earned: 8, mistakes: [norm-squared, position-for-degree]}
lab5: {earned: 3.5, mistakes: [alpha-scaled, directions-not-centered]}
