# Generated: each reference's moves, summed over a test's boards.
schema: 1
moves:
  test-01: {bfs: 3}
  test-02: {bfs: 4}
