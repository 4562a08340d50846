# Opens a file on its author's machine.
schema: 1
problem: acwing845
tests: ["1 2 3 4 5 6 7 x 8"]
verdict: SV
says: ["in.txt\" at Main.java:5", "read System.in"]
