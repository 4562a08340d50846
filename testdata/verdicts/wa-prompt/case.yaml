# A prompt on stdout.
schema: 1
problem: acwing845
verdict: WA
says: ["请输入", "belong on stderr"]
