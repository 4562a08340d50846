schema: 1
title: Word ladders
provided: given
solution: model
parts:
  api: {points: 10, api: stubs, forbidden: [java.util.concurrent.*]}
  search:
    points: 70
    junit: checks/LadderTest.java
    public-junit: checks/OpenTest.java
    weights: {findsTheShortest: 2}
  report: {points: 20, score: manual}
