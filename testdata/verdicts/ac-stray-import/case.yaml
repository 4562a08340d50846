# An import that an IDE added.
schema: 1
problem: acwing845
verdict: CE
says: ["javafx.util", "If an IDE added this line, delete it"]
