# A trap on a second thread ends the whole run.
schema: 1
problem: acwing845
tests: ["1 2 3 4 5 6 7 x 8"]
verdict: SV
says: ['in.txt" at Main.java:6 is not allowed']
