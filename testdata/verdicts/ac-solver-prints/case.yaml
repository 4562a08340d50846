# What a Solver prints is never its answer.
schema: 1
verdict: AC
findings: ["no-stdout", "no-stdout", "root-package"]
