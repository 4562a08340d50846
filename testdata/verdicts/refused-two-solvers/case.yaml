# Several entry points fit.
schema: 1
verdict: refused
says: ["Bfs, Dfs", "--solver"]
