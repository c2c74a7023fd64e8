title: {en: A numerical gradient}
arrays: [x]

functions:
  numerical_gradient:
    driver: on_a_named_function
    tolerance: {relative: 1.0e-6}

checks:
  - function: numerical_gradient
    points: 3
    cases:
      # For a cube, the central difference is 3x² + h² exactly.
      - {with: {shape: cubes, x: [1, -2], h: 0.1}, expect: [3.01, 12.01]}
      - {with: {shape: product, x: [2, -3, 5], h: 0.5}, expect: [-15, 10, -6]}
    draw: points

mistakes:
  one-sided:
    says: {en: The difference is taken on one side of x only.}
    hint: {en: "What slope does your function give for x**2 at 0, with a large h?"}
  half-the-width:
    says: {en: Every slope is twice what it should be.}
    hint: {en: How far apart are the two points at which you call f?}
