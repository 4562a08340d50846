schema: 1
seed: 1379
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
  11-targeted: [slip 1]
  12-targeted: [slip 2]
  13-targeted: [slip 3]
  14-targeted: [slip 4]
  15-targeted: [slip 5]
  16-targeted: [slip 6]
