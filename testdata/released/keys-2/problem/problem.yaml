schema: 1
title: "Six cells"
goal: 123/450
input: compact
output: length
unreachable: "-1"
boards: one
wants: shortest
limits: {seconds: 3, memory-mib: 125}
run: auto
libraries: [../lib.jar]
