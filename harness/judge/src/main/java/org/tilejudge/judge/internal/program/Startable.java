package org.tilejudge.judge.internal.program;

import org.tilejudge.judge.internal.bytecode.CompiledClasses;

/** Compiled classes, and the one to start. */
record Startable(CompiledClasses classes, EntryPoint entry) {}
