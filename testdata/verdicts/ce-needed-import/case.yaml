# An import that is used stays, with its error.
schema: 1
problem: acwing845
verdict: CE
says: ["package javafx.util does not exist", "--library JAR"]
