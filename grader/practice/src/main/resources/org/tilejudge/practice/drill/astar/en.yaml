title: "A* search"
prompt: |
  Return a shortest path from start to goal, or null if there is none. Use A*
  with the Manhattan distance: boards go up to 4x4 and paths to 41 moves. The
  goal may be any board. Only small boards have no path.
hints:
  - |
    Replace the queue of BFS with a priority queue on f = g + h: the moves so
    far, plus an estimate of the rest that is never too high.
  - |
    For h, sum each tile's distance in rows and columns from its cell in the
    goal. Leave the blank out, or you overestimate.
  - |
    Close a board when it leaves the queue, not when it enters: a shorter way to
    it may still turn up. Skip one that is closed already.
cost: |
  With the Manhattan distance, some thousands of boards will do. Counting
  misplaced tiles is too weak, and so is a search without an estimate.
follow-ups:
  - q: What is the difference between admissible and consistent?
    a: |
      An admissible estimate is never too high, which makes the path a shortest
      one. A consistent one also falls by at most 1 a move, so no closed board has
      to be opened again.
  - q: Do you know a stronger estimate?
    a: |
      Linear conflict adds 2 for each tile that must leave its goal row or column
      to let others pass. Additive pattern databases are stronger still.
  - q: What if you double h?
    a: |
      That is weighted A*. It usually expands far fewer boards, and its path is at
      most twice as long as a shortest one.
