# Generated: each reference's moves, summed over a test's boards.
schema: 1
moves:
  "01":
    bfs: 0
    iddfs+: 0
    paper: 0
  "02":
    bfs: 1
    iddfs+: 1
    paper: 1
  "03":
    bfs: 6
    iddfs+: 6
    paper: 6
  "04":
    bfs: 11
    iddfs+: 11
    paper: 11
  "05":
    bfs: 15
    iddfs+: 15
    paper: 19
  "06":
    bfs: 20
    iddfs+: 20
    paper: 24
  "07":
    bfs: 23
    iddfs+: 23
    paper: 31
  "08":
    bfs: 26
    iddfs+: 26
    paper: 26
  "09":
    bfs: 29
    iddfs+: 29
    paper: 33
  "10":
    bfs: 31
    iddfs+: 31
    paper: 35
