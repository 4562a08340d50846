# Asks whether a file is missing.
schema: 1
problem: ../../sum
tests: [all]
verdict: AC
