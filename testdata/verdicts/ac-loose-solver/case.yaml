# No package, not public: it runs, with advice. A lone file needs no services file.
schema: 1
verdict: AC
findings: ["root-package", "solver-constructor", "solver-public"]
