# A Solver that exits has not answered.
schema: 1
verdict: RE
says: ["exited with status 0 at MySolver.java:7 before it had answered"]
