/**
 * Results as HTML pages, each one file that needs no network. The templates in {@code src/main/jte} are compiled into
 * this package and hold the markup; the classes here do the arithmetic; styles and scripts are resources.
 */
@NullMarked
package org.tilejudge.report.page;

import org.jspecify.annotations.NullMarked;
