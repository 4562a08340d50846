package org.tilejudge.judge.check;

import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tilejudge.judge.BadInputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.InvisibleCharacters;
import org.tilejudge.support.Texts;

/** Compares an output with the answer file, as the problem package format's default validator does. */
public final class TokenCheck {
    private static final Pattern WORD = Pattern.compile("\\S+");
    private static final Pattern WORD_OR_SPACE = Pattern.compile("\\S+|\\s+");
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?");

    private boolean caseSensitive;
    private Pattern token = WORD;
    private double absolute = -1;
    private double relative = -1;

    private TokenCheck(List<String> flags) {
        for (Iterator<String> each = flags.iterator(); each.hasNext(); ) {
            String flag = each.next();
            switch (flag) {
                case "case_sensitive" -> caseSensitive = true;
                case "space_change_sensitive" -> token = WORD_OR_SPACE;
                case "float_absolute_tolerance" -> absolute = tolerance(each);
                case "float_relative_tolerance" -> relative = tolerance(each);
                case "float_tolerance" -> {
                    absolute = tolerance(each);
                    relative = absolute;
                }
                default -> throw BadInputException.of(Message.of("check.token.flag", Texts.clip(flag)));
            }
        }
    }

    /** Returns the comparison that these flags ask for, and refuses a flag that it doesn't know. */
    public static TokenCheck of(List<String> flags) {
        return new TokenCheck(flags);
    }

    /** Checks all that was printed. */
    public Check check(String answer, String output) {
        Matcher wanted = token.matcher(answer);
        Matcher given = token.matcher(output);
        while (wanted.find()) {
            if (!given.find()) {
                return new Check.Wrong(
                        Message.of("check.token.missing", InvisibleCharacters.quote(wanted.group())), null);
            }
            if (!isAlike(wanted.group(), given.group())) {
                long line = output.substring(0, given.start())
                                .chars()
                                .filter(c -> c == '\n')
                                .count()
                        + 1;
                return new Check.Wrong(
                        Message.of(
                                "check.token.differs",
                                line,
                                InvisibleCharacters.quote(given.group()),
                                InvisibleCharacters.quote(wanted.group())),
                        null);
            }
        }
        return given.find()
                ? new Check.Wrong(Message.of("check.token.extra", InvisibleCharacters.quote(given.group())), null)
                : Check.Right.TEXT;
    }

    private boolean isAlike(String wanted, String given) {
        if (Math.max(absolute, relative) >= 0
                && NUMBER.matcher(wanted).matches()
                && NUMBER.matcher(given).matches()) {
            double right = Double.parseDouble(wanted);
            double error = Math.abs(Double.parseDouble(given) - right);
            return wanted.equals(given) || error <= absolute || (relative >= 0 && error <= relative * Math.abs(right));
        }
        return caseSensitive ? wanted.equals(given) : wanted.equalsIgnoreCase(given);
    }

    private static double tolerance(Iterator<String> flags) {
        return Texts.decimal(flags.hasNext() ? flags.next() : "");
    }
}
