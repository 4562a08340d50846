# Looks a method handle up.
schema: 1
problem: acwing845
tests: ["1 2 3 4 5 6 7 x 8"]
verdict: SV
says: ["Lookup.findStatic"]
