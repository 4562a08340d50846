# A constant answer earns nothing.
schema: 1
tests: ["all"]
verdict: WA
score: 0
says: ["there is no path, but there is one"]
