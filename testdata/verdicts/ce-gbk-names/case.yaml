# Names in GBK, read as UTF-8.
schema: 1
problem: acwing845
verdict: CE
says: ["--encoding GBK"]
