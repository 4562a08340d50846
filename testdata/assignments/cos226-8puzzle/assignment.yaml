schema: 1
title: "8-puzzle, with the API of COS 226"
seed: change-me            # the hidden boards follow from this; keep it secret
draw: targeted             # for any part that you add with boards to solve
library-package: edu.princeton.cs.algs4
solution: solution
parts:
  api: {title: API, points: 2, api: stubs}
  board:
    title: Board
    points: 11
    junit: [checks/BoardTest.java, checks/TileAtTest.java, checks/Tiles.java]
    public-junit: checks/open/OpenBoardTest.java
    limits: {seconds: 5}
    show: messages
  solver:
    title: Solver
    points: 11
    junit: [checks/SolverTest.java, checks/UnsolvableTest.java, checks/Tiles.java, checks/Effort.java]
    public-junit: checks/open/OpenSolverTest.java
    replace: Board
    limits: {seconds: 5}
    show: messages
  board-memory:
    title: Memory of a Board
    points: 3
    junit: checks/BoardMemoryTest.java
    show: messages
  solver-memory:
    title: Memory of a finished Solver
    points: 2
    junit: [checks/SolverMemoryTest.java, checks/Tiles.java, checks/Effort.java]
    replace: Board
    show: messages
  timing:
    title: Time and calls
    points: 6
    junit: [checks/WorkTest.java, checks/Tiles.java, checks/Effort.java]
    replace: Board
    limits: {seconds: 5}
    show: messages
  readme: {title: Readme, points: 5, score: manual}
