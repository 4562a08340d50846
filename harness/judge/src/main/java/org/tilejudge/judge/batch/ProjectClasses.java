package org.tilejudge.judge.batch;

import java.util.List;
import org.tilejudge.message.Message;

/**
 * The {@code Solver}s or the {@code Heuristic}s of one submission.
 *
 * @param programs those that can be run, each named by its class
 * @param leftOut why others can't
 */
public record ProjectClasses(List<BatchProgram> programs, List<Message> leftOut) {}
