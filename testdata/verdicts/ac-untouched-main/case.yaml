# The IDE's own Main lies beside the program.
schema: 1
problem: acwing845
verdict: AC
says: ["untouched sample program: Main"]
