# Works on virtual threads.
schema: 1
problem: ../../sum
tests: [all]
verdict: AC
jdk: 25
