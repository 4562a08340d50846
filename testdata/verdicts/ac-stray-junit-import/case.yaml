# An import alone doesn't make a file a unit test.
schema: 1
problem: acwing845
verdict: AC
says: ["neither found nor used: org.junit.Test (Main.java)"]
