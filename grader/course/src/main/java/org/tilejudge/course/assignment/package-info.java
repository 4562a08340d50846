/** What is asked of a class, and the YAML file that says so. */
@NullMarked
package org.tilejudge.course.assignment;

import org.jspecify.annotations.NullMarked;
