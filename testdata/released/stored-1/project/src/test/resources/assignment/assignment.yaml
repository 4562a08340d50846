# The public tests. Your mark comes from the instructor's own copy.
schema: 1
title: "Six cells"
structure: advisory
tables: refused
hints: on
late: {due: 2027-01-15T23:59, percent-per-day: 10.0}
parts:
  "search":
    title: "search"
    points: 10
    problem: ./part-1
    public-tests: own
