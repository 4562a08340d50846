schema: 1
title: Any way to order the tiles, counted
goal: 123456780
input: counted-spaced
boards: many
output: moves
unreachable: unsolvable
wants: any
limits:
  seconds: 9 # The original lists 3, and gives Java more.
  memory-mib: 256
