# Generated: each reference's moves, summed over a test's boards.
schema: 1
moves:
  "01":
    bfs: 5
    iddfs+: 5
    paper: 5
  "02":
    bfs: 6
    iddfs+: 6
    paper: 6
  "03":
    bfs: 11
    iddfs+: 11
    paper: 11
  "04":
    bfs: 23
    iddfs+: 23
    paper: 23
  "05":
    bfs: 20
    iddfs+: 20
    paper: 20
  "06":
    bfs: 23
    iddfs+: 23
    paper: 23
  "07":
    bfs: 27
    iddfs+: 27
    paper: 27
  "08":
    bfs: 31
    iddfs+: 31
    paper: 31
  "09":
    bfs: 27
    iddfs+: 27
    paper: 29
  "10":
    bfs: 29
    iddfs+: 29
    paper: 29
  "11":
    bfs: 29
    iddfs+: 29
    paper: 35
  "12":
    bfs: 29
    iddfs+: 29
    paper: 37
  "13":
    bfs: 29
    iddfs+: 29
    paper: 35
  "14":
    bfs: 29
    iddfs+: 29
    paper: 33
  "15":
    bfs: 33
    iddfs+: 33
    paper: 39
  "16":
    bfs: 33
    iddfs+: 33
    paper: 35
  "17":
    bfs: 35
    iddfs+: 35
    paper: 41
  "18":
    bfs: 33
    iddfs+: 33
    paper: 37
  "19":
    bfs: 11
    iddfs+: 11
    paper: 11
  "20":
    bfs: 11
    iddfs+: 11
    paper: 11
  "21-targeted":
    bfs: 37
    iddfs+: 37
    paper: 39
  "22-targeted":
    bfs: 44
    iddfs+: 44
    paper: 50
  "23-targeted":
    bfs: 38
    iddfs+: 38
    paper: 40
  "24-targeted":
    bfs: 38
    iddfs+: 38
    paper: 44
  "25-targeted":
    bfs: 44
    iddfs+: 44
    paper: 54
