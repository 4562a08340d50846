schema: 1
title: Any way to order the tiles, many times
goal: 123456780
input: spaced
boards: many
output: moves
unreachable: unsolvable
wants: any
limits:
  seconds: 20 # The original gives Java 10. Ours stays, since stored judgements depend on it.
  memory-mib: 64
