# Returns null.
schema: 1
verdict: RE
says: ["returned null", "Optional.empty()"]
