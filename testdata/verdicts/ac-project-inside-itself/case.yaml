# The project was copied into one of its own folders.
schema: 1
problem: acwing845
verdict: AC
says: ["spare copy: hw/Main.java"]
