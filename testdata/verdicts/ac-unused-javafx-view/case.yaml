# A view that the program never opens.
schema: 1
problem: acwing845
verdict: AC
says: ["isn't needed here: View.java"]
