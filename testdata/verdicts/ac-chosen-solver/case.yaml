# The same, with one chosen.
schema: 1
solver: Bfs
verdict: AC
