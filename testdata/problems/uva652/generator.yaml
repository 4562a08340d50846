schema: 1
seed: 652
tests:
  01: [5]
  02: [3, unreachable, 0, 8]
  03: [13, 16, 19, 22]
  04: [random, random, random, random, unreachable]
  05: [farthest, 1, random, random]
