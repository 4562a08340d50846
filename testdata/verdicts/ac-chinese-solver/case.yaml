# The same for a Solver, which the structure rules read too.
schema: 1
verdict: AC
findings: []
