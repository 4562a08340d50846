# Every test has an odd and an even distance, so that no one answer fits all its boards.
# It has at most one far board, so that a plain hash-map BFS has time to spare.
schema: 1
seed: 8
tests:
  01: [0, 3, 2 to centre]
  02: [1, 4 to edge, 1 to centre]
  03: [5 to 123804765, 6, 0 to edge]
  04: [7 to corner, 8 to edge, 8 to centre]
  05: [9, 10 to centre, 1 to corner]
  06: [11 to edge, 12 to 123804765]
  07: [13 to centre, 14 to corner]
  08: [15 to 123804765, 16]
  09: [17 to edge, 10 to corner]
  10: [18 to centre, 11]
  11: [20, 9 to edge]
  12: [21 to 123804765, 8]
  13: [22 to edge, 7 to centre]
  14: [24 to corner, 5 to edge]
  15: [27, 6 to centre]
  16: [farthest to 123804765, 3]
  17: [farthest to edge, 4]
  18: [farthest, 2 to edge]
  19: [unreachable, 5, 6 to 123804765]
  20: [7 to edge, unreachable to 123804765, 4]
  # These show known slips. A solver that builds a table for each board has no more boards here than above.
  21-targeted: [slip 1, slip 2, slip 3]
  22-targeted: [slip 4, slip 5, slip 6]
  23-targeted: [slip 7, slip 8, slip 9]
  24-targeted: [slip 10, slip 11, slip 12]
  25-targeted: [slip 1 to 123450678, slip 2 to 123450678, slip 3 to 123450678]
