/** Holds a submission's public members against an instructor's stubs, with ArchUnit. */
@NullMarked
package org.tilejudge.judge.internal.api;

import org.jspecify.annotations.NullMarked;
