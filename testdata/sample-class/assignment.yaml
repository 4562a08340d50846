schema: 1
title: "Course design: the 8-puzzle, three ways"
seed: change-me            # the hidden tests follow from this; keep yours secret
draw: targeted             # some boards are chosen to show known slips
late:
  due: 2027-01-15 23:59
  percent-per-day: 10
parts:
  bfs:
    title: Breadth-first search
    class: BfsSolver
    algorithm: bfs
    points: 25
    hidden-tests: 5
  iddfs:
    title: IDDFS+ in 16 MiB
    class: IddfsSolver
    algorithm: iddfs
    points: 25
    distances: 3-31
    hidden-tests: 5
    limits: {memory-mib: 16}
  heuristic:
    title: The paper's heuristic
    class: PaperHeuristic
    points: 15
    score: heuristic
    goal: 123804765
    match: reference:paper
  paper:
    title: The paper's search
    class: PaperSolver
    algorithm: astar
    points: 15
    goal: 123804765
    hidden-tests: 5
    match: reference:paper
  report:
    title: Report
    points: 20
    score: manual
    rubric:
      Explains each algorithm: 6
      Has figures for time and memory: 6
      Says why the paper's search loses the optimum: 5
      Is clearly written: 3
