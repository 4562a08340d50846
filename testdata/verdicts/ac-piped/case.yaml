# Uses piped streams.
schema: 1
problem: ../../sum
tests: [all]
verdict: AC
