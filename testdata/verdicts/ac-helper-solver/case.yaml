# A Solver that can't be constructed is no candidate.
schema: 1
verdict: AC
