# The output looks right.
schema: 1
problem: acwing845
verdict: WA
says: ["<U+FEFF byte-order mark, BOM>0"]
