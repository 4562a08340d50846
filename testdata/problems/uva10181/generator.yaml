schema: 1
seed: 10181
tests:
  01: [9, unreachable]
  02: [1, 0, 14, 21]
  03: [unreachable, 28, 33, unreachable]
  04: [36, 39, 12]
  05: [45, unreachable, 42]
