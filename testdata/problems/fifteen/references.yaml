# Generated: each reference's moves, summed over a test's boards.
schema: 1
moves:
  easy-1:
    beam: 17
  easy-2:
    beam: 39
  easy-3:
    beam: 55
  easy-4:
    beam: 67
  medium-1:
    beam: 79
  medium-2:
    beam: 85
  medium-3:
    beam: 89
  medium-4:
    beam: 93
  random-1:
    beam: 224
  random-2:
    beam: 197
  random-3:
    beam: 203
  random-4:
    beam: 224
