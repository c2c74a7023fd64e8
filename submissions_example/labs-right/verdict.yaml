# Plain lists, normal equations and proximal gradient descent, with a helper module.
lab1: right
lab2: right
lab3: right
lab4: right
lab5: right
