schema: 1
title: A shortest way to order the tiles
goal: 123456780
input: spaced
boards: one
output: moves
unreachable: unsolvable
wants: shortest
limits:
  seconds: 3 # The original lists 1, and gives Java more.
  memory-mib: 64
