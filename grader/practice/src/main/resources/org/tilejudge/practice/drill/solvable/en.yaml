title: "Solvability by inversions"
prompt: |
  Tell whether any moves lead from start to goal, without searching. The goal
  may be any board. Boards go up to 5x5, and the width may be odd or even.
hints:
  - |
    Look for something that no move changes. An inversion is a pair of tiles
    with the larger one first; the blank is no tile.
  - |
    A move left or right keeps the tiles' order. A move up or down carries one
    tile past width - 1 others. What does that do to the count's parity?
  - |
    On an odd width, take the inversions modulo 2. On an even width, add the
    blank's row first. Start and goal must give the same.
cost: |
  A search can't finish here: a 4x4 board reaches over 10 trillion others.
  Count instead.
follow-ups:
  - q: Is a 3x3 board with an even number of inversions always solvable?
    a: |
      Only if the goal's number is even too. The goal 123804765 has 7, so just the
      odd boards reach it.
  - q: Why can exactly half of all boards reach a goal?
    a: |
      Swapping two tiles flips the parity, which pairs each board with one of the
      other kind. That all of the right kind can reach it takes a proof of its
      own, by rotating three tiles at a time.
  - q: Can you do better than quadratic time?
    a: |
      Merge sort or a Fenwick tree counts inversions in O(n log n). Their parity
      alone follows from the permutation's cycles in O(n).
