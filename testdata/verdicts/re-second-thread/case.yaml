# An exception on a second thread.
schema: 1
problem: acwing845
verdict: RE
says: ["thread \"search\" died of ArithmeticException", "Main.java:3"]
