# No constructor without arguments.
schema: 1
verdict: RE
says: ["constructor without arguments"]
