# A Swing view and JUnit tests beside the solver.
schema: 1
verdict: AC
says: ["Left out as unit tests: MySolverTest.java"]
