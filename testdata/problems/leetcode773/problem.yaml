schema: 1
title: The fewest moves on two rows of three
goal: 123/450
input: brackets
boards: many
output: length
unreachable: -1
wants: shortest
limits:
  seconds: 3
  memory-mib: 256
