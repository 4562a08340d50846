# A constant answer earns nothing.
schema: 1
tests: ["all"]
verdict: WA
score: 0
says: ["no moves, but the board isn't solved"]
