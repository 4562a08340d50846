schema: 1
seed: 845
tests:
  01: [0]
  02: [1]
  03: [4]
  04: [9]
  05: [14]
  06: [18]
  07: [21]
  08: [24]
  09: [27]
  10: [farthest]
  11: [unreachable]
  12: [unreachable]
