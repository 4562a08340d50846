# Each call doubles the size of a type, which keeps javac busy.
schema: 1
problem: acwing845
verdict: CE
says: ["simplify"]
