# Every key of schema 1. Files like this one are out there, so it never changes.
schema: 1
title: 八数码 evening
ranking: score
start: 2027-01-15 18:00
zone: Asia/Shanghai
minutes: 120
freeze-minutes: 30
board: signed-in
seed: a sample
structure: costs 10
tables: allowed
pace-setters: [bfs, reference:astar]
limits:
  upload-mib: 1
  submissions-per-minute: 3
  submissions-per-problem: 40
  wrong-codes-per-minute: 5
problems:
  A:
    problem: eight
    title: Near boards
    distances: 4-12
    unreachable: none
    hidden-tests: 4
    public-tests: 2
    limits: {seconds: 1}
  B: {problem: poj1077}
