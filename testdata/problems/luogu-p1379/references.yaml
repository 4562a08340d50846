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
    bfs: 4
    iddfs+: 4
    paper: 4
  "04":
    bfs: 9
    iddfs+: 9
    paper: 9
  "05":
    bfs: 14
    iddfs+: 14
    paper: 14
  "06":
    bfs: 18
    iddfs+: 18
    paper: 18
  "07":
    bfs: 21
    iddfs+: 21
    paper: 21
  "08":
    bfs: 24
    iddfs+: 24
    paper: 28
  "09":
    bfs: 27
    iddfs+: 27
    paper: 31
  "10":
    bfs: 30
    iddfs+: 30
    paper: 32
  "11-targeted":
    bfs: 13
    iddfs+: 13
    paper: 15
  "12-targeted":
    bfs: 12
    iddfs+: 12
    paper: 12
  "13-targeted":
    bfs: 15
    iddfs+: 15
    paper: 17
  "14-targeted":
    bfs: 17
    iddfs+: 17
    paper: 19
  "15-targeted":
    bfs: 12
    iddfs+: 12
    paper: 12
  "16-targeted":
    bfs: 13
    iddfs+: 13
    paper: 15
