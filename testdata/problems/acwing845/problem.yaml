schema: 1
title: The fewest moves to order the tiles
goal: 123456780
input: spaced
boards: one
output: length
unreachable: -1
wants: shortest
limits:
  seconds: 3 # The original lists 1, and gives Java more.
  memory-mib: 64
