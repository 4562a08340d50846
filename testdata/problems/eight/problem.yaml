schema: 1
title: The 8-puzzle, to any goal
goal: 123456780
input: start-and-goal
boards: many
output: count-and-moves
unreachable: -1
wants: ratio
limits:
  seconds: 3
  memory-mib: 256
