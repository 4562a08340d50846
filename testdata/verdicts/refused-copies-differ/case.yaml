# Either may be the one that is meant.
schema: 1
problem: acwing845
verdict: refused
says: ["Main.java and old/Main.java", "--solver FILE"]
