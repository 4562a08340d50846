/** What one run sees: its class loader, its standard streams and its properties. All of it is new for the next. */
@NullMarked
package org.tilejudge.worker.context;

import org.jspecify.annotations.NullMarked;
