# A missing semicolon.
schema: 1
verdict: CE
says: ["MySolver.java:7", "';' expected"]
