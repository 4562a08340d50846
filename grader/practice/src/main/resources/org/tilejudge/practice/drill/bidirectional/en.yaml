title: "Bidirectional BFS"
prompt: |
  Return a shortest path from start to goal, or null if there is none. Search
  breadth first from both ends: boards go up to 4x4 and paths to 24 moves, too
  far for a search from one. Only small boards have no path.
hints:
  - |
    Keep a queue and a map of seen boards for each end. They have met when one
    side makes a board that the other has seen.
  - |
    Expand a whole layer at a time, on the side whose layer is smaller. If
    either runs out, there is no path. A start that is the goal needs a test of
    its own.
  - |
    The backward half was made from the goal. To join it on, reverse its order
    and turn each move into its opposite.
cost: |
  From one end this takes tens of millions of boards, and from both tens of
  thousands. Do both sides advance, and does each look in the other's map?
follow-ups:
  - q: How much does it save?
    a: |
      Two searches to half the depth: about 2 * b^(d/2) boards in place of b^d.
  - q: Why is the first meeting a shortest path?
    a: |
      If whole layers to the depths a and b share no board, every path is longer
      than a + b. A meeting in the next layer gives a + b + 1.
  - q: When can't you use it?
    a: |
      When the goal is only a test and not a known state, or when a state's
      predecessors can't be listed.
