# Nothing of ours but the API is on the class path.
schema: 1
problem: acwing845
verdict: CE
says: ["org.tilejudge.worker.gate does not exist"]
