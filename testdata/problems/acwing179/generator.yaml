schema: 1
seed: 179
tests:
  01: [1]
  02: [2]
  03: [7]
  04: [12]
  05: [16]
  06: [19]
  07: [22]
  08: [25]
  09: [28]
  10: [farthest]
  11: [unreachable]
  12: [unreachable]
