/** What any program needs: text, files, zips, YAML and digests. It knows no puzzle and no judging. */
@NullMarked
package org.tilejudge.support;

import org.jspecify.annotations.NullMarked;
