# Generated: each reference's moves, summed over a test's boards.
schema: 1
moves:
  "01":
    beam: 9
  "02":
    beam: 36
  "03":
    beam: 61
  "04":
    beam: 87
  "05":
    beam: 87
