# Bytes that spell a worker's message are only output.
schema: 1
problem: acwing845
verdict: WA
says: ["is no answer"]
