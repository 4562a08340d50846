package org.tilejudge.judge.internal.program;

import java.util.List;
import java.util.function.Predicate;
import org.tilejudge.judge.reason.Reasons;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.InputErrors;
import org.tilejudge.support.Texts;

/** Matches the name that a user has typed with the binary names of compiled classes. */
public final class ClassNames {

    private static final int MOST_LISTED_CHARS = 400;

    private ClassNames() {}

    /** Returns the one class that a full or simple name stands for, and refuses a name that fits none or several. */
    static String choose(String typed, List<String> classes) {
        List<String> fitting = fitting(typed, classes);
        if (fitting.isEmpty()) {
            throw missing(typed, classes);
        }
        return only(fitting);
    }

    /** A full name goes before the simple names that are spelled like it. */
    static List<String> fitting(String typed, List<String> classes) {
        return narrowed(
                classes.stream()
                        .filter(name -> name.equals(typed)
                                || name.replace('$', '.').equals(typed)
                                || simple(name).equals(typed))
                        .toList(),
                typed::equals);
    }

    static InputException missing(String typed, List<String> classes) {
        List<String> spelled = typed.contains(".")
                ? classes
                : classes.stream().map(ClassNames::simple).toList();
        Message meant = InputErrors.meant(typed, spelled)
                .map(name -> Message.of("program.class.meant", name))
                .orElse(Message.NONE);
        boolean isOnlyOne = spelled.size() == 1 && !meant.isEmpty();
        return new InputException(Message.of(Reasons.MISSING_CLASS, Texts.clip(typed))
                .and(isOnlyOne ? Message.NONE : found(spelled))
                .and(meant));
    }

    static Message found(List<String> classes) {
        return classes.isEmpty()
                ? Message.NONE
                : Message.of("program.class.found", Texts.clip(String.join(", ", classes), MOST_LISTED_CHARS));
    }

    /** Returns those that a hint fits, or all if it fits none. */
    static List<String> narrowed(List<String> classes, Predicate<String> hint) {
        List<String> hinted = classes.stream().filter(hint).toList();
        return hinted.isEmpty() ? classes : hinted;
    }

    static String only(List<String> classes) {
        if (classes.size() > 1) {
            throw new InputException(
                    Message.of(Reasons.SEVERAL_CLASSES, Texts.clip(String.join(", ", classes), MOST_LISTED_CHARS)));
        }
        return classes.get(0);
    }

    /** Returns a binary name without its package and the classes around it. */
    public static String simple(String name) {
        return name.substring(Math.max(name.lastIndexOf('.'), name.lastIndexOf('$')) + 1);
    }
}
