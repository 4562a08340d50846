title: "BFS: the fewest moves"
prompt: |
  Return the fewest moves that lead from start to goal, or -1 if none do. Use
  breadth-first search. Boards go up to 3x3, and the goal may be any board.
hints:
  - |
    Boards are the nodes of a graph, and moves are its edges. A queue hands them
    out in the order of their distance from the start.
  - |
    Keep the boards that you have seen in a HashSet. An int[] is equal only to
    itself, so make a key of it: Arrays.toString will do.
  - |
    Mark a board when you add it to the queue. Take queue.size() boards for each
    depth, and test for the goal as you take them, so that a solved start gives
    0.
cost: |
  Each of up to 181,440 boards should be expanded once. Is the visited set a
  hash set, with keys that are compared by their contents?
follow-ups:
  - q: Why is the first way to the goal a shortest one?
    a: |
      All moves cost the same, and the queue holds boards in the order of their
      depth. Every board at depth d is taken before any at d + 1.
  - q: What is the worst case on a 3x3 board?
    a: |
      An unreachable goal: all 9! / 2 = 181,440 boards are visited. A parity check
      answers that at once. No reachable goal is over 31 moves away.
  - q: What if many starts are asked for one goal?
    a: |
      Moves can be undone, so search once from the goal and keep every distance.
      At a byte for each reachable board that is 177 KiB.
