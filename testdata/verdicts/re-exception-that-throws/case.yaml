# An exception that can't be described is still a crash.
schema: 1
problem: acwing845
tests: ["1 2 3 4 5 6 7 x 8"]
verdict: RE
says: ["Main$1"]
