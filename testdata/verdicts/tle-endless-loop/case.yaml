# A loop that catches whatever is thrown into it.
schema: 1
tests: ["123456708 123456780"]
seconds: 0.2
verdict: TLE
says: ["time limit of 0.2 s", "MySolver.java:"]
