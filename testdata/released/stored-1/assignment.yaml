schema: 1
title: Six cells
seed: released
structure: advisory
late: {due: 2027-01-15 23:59, percent-per-day: 10}
parts:
  search: {points: 10, size: 2x3, distances: 3-6, unreachable: none, hidden-tests: 2, public-tests: 1}
