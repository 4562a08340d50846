/**
 * JMH benchmarks of the reference solvers. Run them with {@code mvn -q -Pjmh compile -pl grader/bench -am}; a plain
 * build only compiles them.
 */
package org.tilejudge.bench.jmh;
