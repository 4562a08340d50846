# Names its logger by a lookup.
schema: 1
problem: ../../sum
tests: [all]
verdict: AC
