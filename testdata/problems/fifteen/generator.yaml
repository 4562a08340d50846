# IDA* with Manhattan distance solves the easy group at once. The random boards are beyond it.
schema: 1
seed: 15
tests:
  easy-1: [0, 5, 12]
  easy-2: [17, unreachable, 22]
  easy-3: [26, 29]
  easy-4: [32, 35]
  medium-1: [38, 41]
  medium-2: [42, unreachable, 43]
  medium-3: [44, 45]
  medium-4: [46, 47]
  random-1: [random, random, random, random]
  random-2: [random, random, random, random]
  random-3: [random, random, random, random]
  random-4: [random, random, random, random]
