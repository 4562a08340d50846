/**
 * The processes that a judge starts.
 *
 * <pre>
 * judge ---- pipes ---- compiler JVM          long-lived; sees sources, and runs none of their code
 *   |
 *   +------- pipes ---- [bwrap ----] worker JVM    one submission's classes, and one test's input at a time
 * </pre>
 *
 * <p>Both children run from a small jar in the cache, with an empty environment. Requests go in on stdin and replies
 * come out on stdout; stderr is the JVM's own, and is read only once it has died. A child halts when its stdin closes,
 * so none outlives the judge, however that ends.
 *
 * <p>Under bubblewrap the worker has its own user, process ids and network, and a read-only root with the system's
 * libraries, the JDK and its jar. Its working directory is a tmpfs, and without bubblewrap a temporary folder. It is
 * bubblewrap's grandchild, and the kernel kills it when the thread that started it ends.
 *
 * <p>The worker measures a run and reports when a limit is passed. The judge keeps a clock of its own for a worker that
 * fails to, and does all the killing.
 */
@NullMarked
package org.tilejudge.judge.internal.sandbox;

import org.jspecify.annotations.NullMarked;
