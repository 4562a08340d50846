# Generated: each reference's moves, summed over a test's boards.
schema: 1
moves:
  "01":
    bfs: 1
    iddfs+: 1
    paper: 1
  "02":
    bfs: 2
    iddfs+: 2
    paper: 2
  "03":
    bfs: 7
    iddfs+: 7
    paper: 7
  "04":
    bfs: 12
    iddfs+: 12
    paper: 12
  "05":
    bfs: 16
    iddfs+: 16
    paper: 16
  "06":
    bfs: 19
    iddfs+: 19
    paper: 23
  "07":
    bfs: 22
    iddfs+: 22
    paper: 22
  "08":
    bfs: 25
    iddfs+: 25
    paper: 27
  "09":
    bfs: 28
    iddfs+: 28
    paper: 32
  "10":
    bfs: 31
    iddfs+: 31
    paper: 35
  "11":
    bfs: 0
    iddfs+: 0
    paper: 0
  "12":
    bfs: 0
    iddfs+: 0
    paper: 0
  "13-targeted":
    bfs: 13
    iddfs+: 13
    paper: 15
  "14-targeted":
    bfs: 16
    iddfs+: 16
    paper: 16
  "15-targeted":
    bfs: 8
    iddfs+: 8
    paper: 8
  "16-targeted":
    bfs: 13
    iddfs+: 13
    paper: 15
  "17-targeted":
    bfs: 18
    iddfs+: 18
    paper: 20
  "18-targeted":
    bfs: 13
    iddfs+: 13
    paper: 15
