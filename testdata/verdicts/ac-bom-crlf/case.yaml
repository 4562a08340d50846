# A byte-order mark, CRLF and no final newline.
schema: 1
problem: acwing845
verdict: AC
