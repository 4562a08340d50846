schema: 1
title: Keys of 0.2.0
seed: released
draw: targeted
examples: counted
libraries: [lib.jar]
library-package: org.opentest4j
provided: given
solution: model
adapters: adapters
parts:
  api: {points: 1, api: stubs, extras: refused, forbidden: [java.util.concurrent.*]}
  unit:
    points: 1
    junit: checks/LadderTest.java
    public-junit: checks/OpenTest.java
    replace: [Ladder]
    weights: {findsTheShortest: 2}
    show: verdicts
  search: {points: 1, size: 2x3, distances: 3-6, algorithm: bfs, run: auto}
  report: {points: 5, rubric: {Is clear: 5, Cites nothing: -2}}
