title: "IDDFS+: remember failures"
prompt: |
  Return a shortest path from start to the board that isGoal accepts; there
  always is one. Boards go up to 3x3 and paths to 31 moves. Use iterative
  deepening, but remember from round to round where it has failed: plain
  deepening would ask isGoal more than the 10,000,000 times that a call is
  allowed.
hints:
  - |
    Plain deepening searches a board again for each way that leads to it. What
    do you know once a search from it has failed?
  - |
    A board that failed with k moves left fails with fewer too. With more it may
    succeed, so a plain set of failed boards is wrong.
  - |
    Map each board to the most moves with which it has failed, and keep the map
    from round to round. Turn back when you meet it with no more than that.
cost: |
  Prune a board when it has failed with at least as many moves left, and only
  then. Prune less and the search is too slow; prune more and no round gets to
  the goal.
follow-ups:
  - q: Why not prune every board that an earlier round cut off?
    a: |
      Those are the frontier, which the next round has to get past. They failed
      only for want of moves.
  - q: What does the memory of failures cost?
    a: |
      An entry for each board seen, as in BFS; by Cantor rank, one byte. Unlike
      BFS it can forget any entry and still be right, so the table can have a
      fixed size.
  - q: Could a Bloom filter hold the failures?
    a: |
      It would be smaller, but a false positive prunes a board that never failed.
      The path stays valid and may no longer be a shortest one.
