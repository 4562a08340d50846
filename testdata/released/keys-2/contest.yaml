schema: 1
title: Keys of 0.2.0
minutes: 60
draw: targeted
libraries: [lib.jar]
limits: {runs-per-minute: 2}
problems: {A: {problem: eight}}
