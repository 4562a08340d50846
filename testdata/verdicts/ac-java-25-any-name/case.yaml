# A compact source file named for a student's number, and a second download of it.
schema: 1
problem: acwing845
jdk: 25
verdict: AC
says: ["spare copy: 20270001 (1).java"]
