# Logs its calls.
schema: 1
problem: ../../sum
tests: [all]
verdict: AC
