# No services file, no package, not public: it runs, with advice.
schema: 1
verdict: AC
findings: ["root-package", "solver-constructor", "solver-public", "solver-registered"]
