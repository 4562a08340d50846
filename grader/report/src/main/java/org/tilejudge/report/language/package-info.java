/**
 * English and Simplified Chinese. Results are made, cached and sent in English, and translated where they are shown, so
 * that one result serves readers of both.
 */
@NullMarked
package org.tilejudge.report.language;

import org.jspecify.annotations.NullMarked;
