# A compact source file, patterns, and the class IO.
schema: 1
problem: acwing845
jdk: 25
verdict: AC
