/**
 * JMH benchmarks of the reference solvers. Run them with {@code mvn -q -Pbench compile -Dbench=solvers}; a plain
 * build only compiles them.
 */
package org.tilejudge.bench.jmh;
