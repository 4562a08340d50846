# A full-width semicolon in a file saved as GBK. Those in the comment and the string do no harm.
schema: 1
problem: acwing845
encoding: GBK
verdict: CE
says: ["Main.java:4:30: ； (U+FF1B) is a full-width character; type the ASCII ; in its place"]
