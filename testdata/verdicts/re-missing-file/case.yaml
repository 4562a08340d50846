# Opens a file that it didn't hand in.
schema: 1
problem: ../../sum
tests: [all]
verdict: RE
says: ["FileNotFoundException: in.txt", "Main.java:5"]
