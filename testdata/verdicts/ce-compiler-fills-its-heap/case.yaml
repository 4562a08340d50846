# Each finally block is copied twice into the one around it.
schema: 1
problem: acwing845
verdict: CE
says: ["simplify"]
