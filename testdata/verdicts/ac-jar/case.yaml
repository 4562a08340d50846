# A jar of classes, as javac makes them.
schema: 1
problem: acwing845
packed: jar
verdict: AC
