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
    paper: 22
  "07":
    bfs: 21
    iddfs+: 21
    paper: 25
  "08":
    bfs: 24
    iddfs+: 24
    paper: 24
  "09":
    bfs: 27
    iddfs+: 27
    paper: 27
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
