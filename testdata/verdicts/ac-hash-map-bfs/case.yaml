# An ordinary BFS in a project made from the template.
schema: 1
tests: ["all"]
verdict: AC
score: 1
findings: []
