title: "Boards one move away"
prompt: |
  A move swaps the blank with the tile above, below, left or right of it.
  Return every board that is one move away from the given one, each in an
  array of its own, in any order.
hints:
  - |
    Find the blank's index first. Its row is index / width, and its column is
    index % width.
  - |
    Test the new row and the new column, not the new index: index + 1 is inside
    the array at the end of a row too. There are board.length / width rows.
  - |
    Loop over four pairs of row and column steps. For each that stays on the
    board, clone the array and swap in the clone.
cost: |
  A board has at most four neighbours, so look for a loop that never ends.
follow-ups:
  - q: How many neighbours does a 3x3 board have on average?
    a: |
      Four corners have 2, four edges 3 and the centre 4: 24 / 9, about 2.67. A
      search that never undoes its last move branches by about 1.73.
  - q: How would you avoid a new array for each neighbour?
    a: |
      Swap in place and swap back afterwards, or pack the board into a long at
      four bits a tile.
  - q: What would you precompute if this ran millions of times?
    a: |
      The cells beside each cell. And carry the blank's index with the board, so
      that it is never searched for.
