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
