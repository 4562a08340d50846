schema: 1
title: The fewest moves, row by row
goal: 123456780
input: grid
boards: one
output: length
unreachable: -1
wants: shortest
limits:
  seconds: 3 # The original lists 1, and gives Java more.
  memory-mib: 128
