# What the compiler makes for the language trips neither guard nor rules.
schema: 1
verdict: AC
findings: []
