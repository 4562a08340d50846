schema: 1
title: Any way to order the tiles, many times
goal: 123456780
input: spaced
boards: many
output: moves
unreachable: unsolvable
wants: any
limits:
  seconds: 20 # The original lists 10, and gives Java more.
  memory-mib: 64
