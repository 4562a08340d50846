# An enum holds colours.
schema: 1
problem: ../../sum
tests: [all]
verdict: AC
