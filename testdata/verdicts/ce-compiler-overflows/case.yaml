# Brackets nested too deep for javac.
schema: 1
problem: acwing845
verdict: CE
says: ["simplify"]
