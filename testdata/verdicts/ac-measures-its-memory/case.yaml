# Prints how much of the heap it uses.
schema: 1
problem: ../../sum
tests: [all]
verdict: AC
