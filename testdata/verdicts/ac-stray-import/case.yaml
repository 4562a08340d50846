# An import that an IDE added.
schema: 1
problem: acwing845
verdict: AC
says: ["neither found nor used: javafx.util.Pair (Main.java)"]
