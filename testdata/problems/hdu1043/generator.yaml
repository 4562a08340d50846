schema: 1
seed: 1043
tests:
  01: [1, 4, 0, 9, unreachable, 2]
  02: [14, 17, 20, 23, 26]
  03: [unreachable, random, random, random, random, unreachable, 0]
  04: [random, random, random, random, random, random, random, random, random, random]
  05: [farthest, 30, random, random, random, random, random, random, unreachable]
