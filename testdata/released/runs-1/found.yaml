# Once you edit this file, it counts and is never replaced. [107fd8c8]
schema: 1
class: Main
typed:
- "2"
- <start>
- "2"
goal: "012345678"
answer: boards
