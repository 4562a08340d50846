package org.tilejudge.judge.internal.program;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;
import org.tilejudge.worker.wire.Compilation;

/** Writes the compiler's errors with their lines, and with the cause where javac's words hide it. */
final class CompilerErrors {

    private static final int MOST_SHOWN = 5;
    private static final int MOST_LINE_CHARS = 160;
    private static final int MOST_MESSAGE_CHARS = 600;
    private static final Set<String> NOT_FOUND = Set.of(
            "compiler.err.doesnt.exist", "compiler.err.package.not.visible", "compiler.err.cant.resolve.location");
    private static final Message ENCODING = Message.of("program.compile.encoding");
    private static final Message IMPORT = Message.of("program.compile.import");

    private CompilerErrors() {}

    static Message describe(List<Compilation.JavacError> errors, Map<String, String> sources) {
        List<Message> lines = new ArrayList<>(LookalikeCharacters.in(errors, sources));
        Set<Message> hints = new LinkedHashSet<>();
        for (Compilation.JavacError error : errors.subList(0, Math.min(MOST_SHOWN, errors.size()))) {
            Message message = error.code().isEmpty()
                    ? error.message()
                    : Message.verbatim(Texts.clip(error.message().english(), MOST_MESSAGE_CHARS));
            String text = sources.getOrDefault(error.file(), "");
            if (error.line() == 0) {
                lines.add(error.file().isEmpty() ? message : message.at(error.file()));
                continue;
            }
            String line =
                    text.lines().skip(error.line() - 1L).findFirst().orElse("").strip();
            lines.add(Message.of("program.compile.error", error.file(), error.line(), message));
            lines.add(Message.verbatim("    " + Texts.clip(line, MOST_LINE_CHARS)));
            hint(error, line).ifPresent(hints::add);
        }
        if (errors.size() > MOST_SHOWN) {
            lines.add(Message.of("program.compile.more", errors.size() - MOST_SHOWN));
        }
        lines.addAll(hints);
        return Message.join(Message.Separator.LINES, lines);
    }

    private static Optional<Message> hint(Compilation.JavacError error, String line) {
        // A comment at the line's end may be garbled too, and is not the cause.
        String code = line.contains("//") ? line.substring(0, line.indexOf("//")) : line;
        if (code.indexOf('\uFFFD') >= 0 || code.indexOf('\0') >= 0) {
            return Optional.of(ENCODING);
        }
        return line.startsWith("import ") && NOT_FOUND.contains(error.code()) ? Optional.of(IMPORT) : Optional.empty();
    }
}
