package org.tilejudge.contest.judging;

import java.util.Map;
import org.tilejudge.message.Message;

/** Rewords the judge's advice that names a command's option, since a contestant has a form's fields instead. */
final class FormWording {

    /** Each key takes the arguments of the one that it replaces. */
    static final Map<String, String> REPLACEMENTS = Map.of(
            "program.class.several", "contest.advice.several-classes",
            "program.class.copies", "contest.advice.copies",
            "program.class.compiles", "contest.advice.compiles",
            "program.compile.encoding", "contest.advice.encoding",
            "program.compile.import", "contest.advice.import",
            "program.compile.budget", "contest.advice.budget",
            "program.garbled", "contest.advice.garbled",
            "program.lookalike.unreadable", "contest.advice.unreadable");

    private FormWording() {}

    static Message of(Message message) {
        return new Message(
                REPLACEMENTS.getOrDefault(message.key(), message.key()),
                message.arguments().stream()
                        .map(argument -> argument instanceof Message inner ? of(inner) : argument)
                        .toList());
    }
}
