schema: 1
seed: 773
tests:
  01: [1, 0, unreachable, 5]
  02: [2, 3, 4, 6, 7, 8]
  03: [10, 13, unreachable, 16, 19, farthest]
  04: [random, random, random, random, random, random, random, random, unreachable, unreachable]
  05-targeted: [slip 1, slip 2, slip 3, slip 4, slip 5, slip 6, slip 7, slip 8]
