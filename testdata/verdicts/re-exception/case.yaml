# An ordinary exception.
schema: 1
tests: ["123456708 123456780"]
verdict: RE
says: ["ArrayIndexOutOfBoundsException", "MySolver.java:7"]
