# Plain java would never exit.
schema: 1
problem: acwing845
tests: ["1 2 3 4 5 6 7 x 8"]
seconds: 0.1
verdict: TLE
says: ["shut its executor down"]
