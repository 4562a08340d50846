# It reads the sample that lies beside it, if there is one.
schema: 1
problem: acwing845
verdict: AC
says: ["its own in.txt in place of stdin"]
