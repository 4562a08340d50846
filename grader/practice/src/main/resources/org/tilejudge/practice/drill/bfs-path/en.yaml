title: "BFS: a shortest path"
prompt: |
  Return a shortest path from start to goal: "" if they are equal, and null if
  there is none. Use breadth-first search. Boards go up to 3x3, and the goal
  may be any board.
hints:
  - |
    This is the search for the distance, with a note of how each board was first
    reached.
  - |
    Keep each board's parent and the move from it. Set them once, when the board
    is first seen.
  - |
    From the goal, follow the parents to the start and collect the letters. They
    come out last move first, so reverse them.
cost: |
  Each of up to 181,440 boards should be expanded once. Are keys compared by
  their contents, and does the chain of parents end at the start?
follow-ups:
  - q: Why not keep the whole path in each node?
    a: |
      It works, but each node then costs time and memory in proportion to its
      depth. Parent links share the common starts.
  - q: What is the least that you must keep for each board?
    a: |
      The move that reached it, in two bits, and that it was seen. Undoing the
      move gives the parent.
  - q: How would you get the shortest path that comes first in the alphabet?
    a: |
      Try the moves in the order d, l, r, u. Each layer is then in the order of
      its paths, so the first way to a board is the least.
