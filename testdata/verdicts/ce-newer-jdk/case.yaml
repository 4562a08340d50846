# Classes built for a newer JDK.
schema: 1
problem: acwing845
packed: jar-for-java-99
verdict: CE
says: ["was built for Java 99", "--release"]
