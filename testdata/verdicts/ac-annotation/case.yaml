# Reads an annotation of its own.
schema: 1
problem: ../../sum
tests: [all]
verdict: AC
