# Reads stdin's channel.
schema: 1
problem: ../../sum
tests: [all]
verdict: AC
