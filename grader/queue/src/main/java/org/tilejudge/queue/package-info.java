/**
 * Judging on other machines. The broker does the distributing:
 *
 * <pre>
 * QueueJudge ----Job----&gt; one durable queue for each build and JDK --&gt; any QueueWorker of that build and JDK
 *            &lt;--Reply---- one durable queue for each QueueJudge    &lt;--
 * </pre>
 *
 * A message counts as sent once the broker has confirmed it, and a job is acknowledged only after its reply has
 * been. So a job may run twice but is never lost, and the first reply is the one that counts.
 */
@NullMarked
package org.tilejudge.queue;

import org.jspecify.annotations.NullMarked;
