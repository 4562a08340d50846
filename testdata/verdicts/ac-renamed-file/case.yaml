# A public class in a file of another name.
schema: 1
problem: acwing845
verdict: AC
