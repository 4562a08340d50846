title: "IDA* search"
prompt: |
  Return a shortest path from start to goal; there always is one. Use IDA*
  with the Manhattan distance: boards go up to 4x4 and paths to 42 moves, and
  there is no memory for A*. The goal may be any board.
hints:
  - |
    This is iterative deepening with a bound on f = g + h in place of the depth.
    The first bound is the start's h.
  - |
    Cut a branch off when its f is over the bound. The next round's bound is the
    least f that was cut off.
  - |
    Keep no visited set, and skip the move that undoes the last one. Leave the
    blank out of h; then h is 0 just at the goal.
cost: |
  Keep only the present path in memory, cut off on g plus the Manhattan
  distance, and never undo the last move. A few million nodes will then do.
follow-ups:
  - q: Why can it beat A* though it visits more nodes?
    a: |
      A node needs no heap, no hashing and, with moves made in place, no
      allocation. And its memory grows only with the depth.
  - q: Why does the bound rise by 2 each round?
    a: |
      A move adds 1 to g and changes the Manhattan distance by exactly 1, so f
      stays or rises by 2.
  - q: How would you make it faster?
    a: |
      Move in place and undo, update h by the one tile that moved, and then take a
      stronger estimate, such as pattern databases.
