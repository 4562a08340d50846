# A Solver in a template project prints. Its tests still run.
schema: 1
verdict: TV
score: 0
findings: ["no-stdout"]
says: ["System.err"]
