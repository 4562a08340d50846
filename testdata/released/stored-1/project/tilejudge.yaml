# Marks a project made from the template, whose structure rules the judge enforces.
schema: 1
