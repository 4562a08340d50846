# A class whose name is the descriptor of a primitive.
schema: 1
verdict: AC
findings: ["root-package"]
