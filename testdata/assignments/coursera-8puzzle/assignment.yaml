schema: 1
title: "8-puzzle, with the API of the Coursera course"
seed: change-me            # the hidden boards follow from this; keep it secret
draw: targeted             # for any part that you add with boards to solve
library-package: edu.princeton.cs.algs4
solution: solution
parts:
  compiles: {title: Compiles with every member, points: 5, api: stubs, extras: allowed}
  api: {title: No other public member, points: 5, api: stubs}
  board:
    title: Board
    points: 30
    junit: [checks/BoardTest.java, checks/TwinTest.java, checks/Tiles.java]
    public-junit: checks/open/OpenBoardTest.java
    limits: {seconds: 5}
    show: messages
  solver:
    title: Solver
    points: 30
    junit: [checks/SolverTest.java, checks/UnsolvableTest.java, checks/Tiles.java, checks/Effort.java]
    public-junit: checks/open/OpenSolverTest.java
    replace: Board
    limits: {seconds: 5}
    show: messages
  board-memory:
    title: Memory of a Board
    points: 4.5
    junit: checks/BoardMemoryTest.java
    show: messages
  solver-memory:
    title: Memory of a finished Solver
    points: 5.5
    junit: [checks/SolverMemoryTest.java, checks/Tiles.java, checks/Effort.java]
    replace: Board
    show: messages
  timing:
    title: Time and calls
    points: 20
    junit: [checks/WorkTest.java, checks/Tiles.java, checks/Effort.java]
    replace: Board
    limits: {seconds: 5}
    show: messages
