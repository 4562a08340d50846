# A lone file has no place for a services file.
schema: 1
structure: required
verdict: AC
findings: []
