# A flood on stdout.
schema: 1
problem: acwing845
tests: ["1 2 3 4 5 6 7 x 8"]
verdict: OLE
says: ["output limit of 8 MiB"]
