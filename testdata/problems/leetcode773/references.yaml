# Generated: each reference's moves, summed over a test's boards.
schema: 1
moves:
  "01":
    bfs: 6
  "02":
    bfs: 30
  "03":
    bfs: 79
  "04":
    bfs: 107
  "05-targeted":
    bfs: 119
