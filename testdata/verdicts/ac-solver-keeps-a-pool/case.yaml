# A Solver is done when it has answered.
schema: 1
verdict: AC
