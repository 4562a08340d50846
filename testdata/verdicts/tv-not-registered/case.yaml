# A project without a services file, where structure is required.
schema: 1
structure: required
verdict: TV
score: 0
findings: ["solver-registered"]
