/** What a submission calls in a run that measures its live memory. Its class loader shows it this package. */
@NullMarked
package org.tilejudge.worker.allocation;

import org.jspecify.annotations.NullMarked;
