schema: 1
title: The fewest moves to the ring
goal: 123804765
input: compact
boards: one
output: length
unreachable: -1
wants: shortest
limits:
  seconds: 3 # The original lists 1, and gives Java more.
  memory-mib: 125
