/** How each problem writes boards and answers. The worker's driver and the judge's checker both speak through this. */
@NullMarked
package org.tilejudge.formats;

import org.jspecify.annotations.NullMarked;
