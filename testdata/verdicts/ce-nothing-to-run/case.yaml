# No Solver and no main.
schema: 1
problem: acwing845
verdict: CE
says: ["nothing to run"]
