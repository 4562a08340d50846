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
  "11-targeted":
    bfs: 13
    iddfs+: 13
    paper: 15
  "12-targeted":
    bfs: 16
    iddfs+: 16
    paper: 16
  "13-targeted":
    bfs: 8
    iddfs+: 8
    paper: 8
  "14-targeted":
    bfs: 13
    iddfs+: 13
    paper: 15
  "15-targeted":
    bfs: 18
    iddfs+: 18
    paper: 20
  "16-targeted":
    bfs: 13
    iddfs+: 13
    paper: 15
