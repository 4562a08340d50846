# Generated: each reference's moves, summed over a test's boards.
schema: 1
moves:
  "01":
    beam: 0
  "02":
    beam: 3
  "03":
    beam: 12
  "04":
    beam: 20
  "05":
    beam: 27
  "06":
    beam: 32
  "07":
    beam: 36
  "08":
    beam: 39
  "09":
    beam: 42
  "10":
    beam: 45
