# Builds a thread with a large stack.
schema: 1
problem: ../../sum
tests: [all]
verdict: AC
jdk: 25
