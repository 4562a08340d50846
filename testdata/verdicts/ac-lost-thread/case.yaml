# Plain java outlives an exception on a second thread.
schema: 1
problem: acwing845
verdict: AC
