schema: 1
seed: 132
tests:
  01: [0]
  02: [1]
  03: [6]
  04: [11]
  05: [15]
  06: [20]
  07: [23]
  08: [26]
  09: [29]
  10: [farthest]
  11-targeted: [slip 1]
  12-targeted: [slip 2]
  13-targeted: [slip 3]
  14-targeted: [slip 4]
  15-targeted: [slip 5]
  16-targeted: [slip 6]
