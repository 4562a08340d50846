# An import alone doesn't make a file a unit test.
schema: 1
problem: acwing845
verdict: CE
says: ["If an IDE added this line"]
