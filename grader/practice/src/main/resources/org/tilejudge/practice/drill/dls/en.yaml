title: "Depth-limited DFS"
prompt: |
  Return any path from start to goal of at most limit moves, or null if there
  is none. It needn't be a shortest one. Search depth first: boards go up to
  4x4 and limits to 20, and there is memory for the present path but not for
  all boards seen.
hints:
  - |
    Recurse with the moves that are left. Test for the goal before you test
    whether any are left.
  - |
    Don't keep a set of all visited boards. A board first met by a detour, with
    few moves left, may be met again with more.
  - |
    Append a letter, recurse, and take the letter off again if that fails. Skip
    the move that undoes the last one: it cuts the tree enormously.
cost: |
  Keep only the present path in memory, stop at the limit, and never undo the
  last move.
follow-ups:
  - q: Why does a visited set break this search, but not BFS?
    a: |
      BFS first meets each board by a shortest way. DFS may meet it near the
      limit, fail, and then refuse it when it comes by a shorter way.
  - q: Does null mean that the puzzle has no solution?
    a: |
      Only if no branch was cut off by the limit. To tell, return one of three
      results: found, cut off or exhausted.
  - q: What are its time and memory?
    a: |
      O(b^limit) time for a branching factor b, and O(limit) memory. On 3x3, a
      limit of 31 finds a path whenever there is one.
