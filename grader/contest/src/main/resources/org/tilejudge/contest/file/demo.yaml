# It has no draw, since a data folder that served it before must keep its tests.
schema: 1
title: Demo contest
ranking: score
minutes: 1440
problems:
  A: {problem: eight, hidden-tests: 6, distances: 4-22}
  B: {problem: luogu-p1379, hidden-tests: 6, distances: 4-22}
