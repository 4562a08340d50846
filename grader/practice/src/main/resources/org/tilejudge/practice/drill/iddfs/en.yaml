title: "Iterative deepening"
prompt: |
  Return a shortest path from start to goal; there always is one. Use
  iterative deepening: boards go up to 4x4 and paths to 17 moves, and there is
  no memory for a breadth-first search.
hints:
  - |
    Write a depth-limited search first. With which limit is the path that it
    finds sure to be a shortest one?
  - |
    Run it with the limits 0, 1, 2 and so on, and return the first path that it
    finds.
  - |
    Keep no visited set, within a round or between rounds. Just skip the move
    that undoes the last one.
cost: |
  Keep only the present path in memory, and never undo the last move. A set of
  visited boards can also hide the goal from every round.
follow-ups:
  - q: Isn't it wasteful to search the upper levels again and again?
    a: |
      The rounds grow geometrically, so all of them cost about b / (b - 1) times
      the last: 2.4 times for the 8-puzzle's b of 1.73.
  - q: Can you skip some limits?
    a: |
      Every second one. Each move takes the blank to the other colour of a
      chessboard, so all paths have the parity of the blank's distance from its
      goal cell.
  - q: What happens if the goal is unreachable?
    a: |
      It deepens for ever, since the graph has cycles. Check the parity first.
