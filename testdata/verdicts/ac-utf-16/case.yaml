# Saved as what Notepad calls Unicode.
schema: 1
problem: acwing845
verdict: AC
