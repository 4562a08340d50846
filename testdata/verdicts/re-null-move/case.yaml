# Returns a list with a hole in it.
schema: 1
verdict: RE
says: ["move 2 is null"]
