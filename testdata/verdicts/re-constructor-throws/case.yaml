# A constructor that throws.
schema: 1
verdict: RE
says: ["IllegalStateException: not ready", "in the constructor"]
