# Generated: each reference's moves, summed over a test's boards.
schema: 1
moves:
  "01":
    bfs: 5
    iddfs+: 5
    paper: 5
  "02":
    bfs: 11
    iddfs+: 11
    paper: 11
  "03":
    bfs: 70
    iddfs+: 70
    paper: 74
  "04":
    bfs: 95
    iddfs+: 95
    paper: 107
  "05":
    bfs: 80
    iddfs+: 80
    paper: 100
