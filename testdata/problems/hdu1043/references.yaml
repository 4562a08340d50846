# Generated: each reference's moves, summed over a test's boards.
schema: 1
moves:
  "01":
    bfs: 16
    iddfs+: 16
    paper: 16
  "02":
    bfs: 100
    iddfs+: 100
    paper: 120
  "03":
    bfs: 90
    iddfs+: 90
    paper: 92
  "04":
    bfs: 218
    iddfs+: 218
    paper: 228
  "05":
    bfs: 189
    iddfs+: 189
    paper: 205
