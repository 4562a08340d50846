package org.tilejudge.message;

import java.text.FieldPosition;
import java.text.Format;
import java.text.MessageFormat;
import java.text.ParsePosition;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;

/** Gives messages their words, from the bundles in {@code org/tilejudge/messages}. */
record Renderer(Language language) {

    String render(Message message) {
        List<Object> arguments = message.arguments();
        return switch (message.key()) {
            case Message.VERBATIM -> arguments.get(0).toString();

            case Message.FIRST_LINE -> firstLine(render((Message) arguments.get(0)), (Long) arguments.get(1));
            default -> format(pattern(message.key()), arguments);
        };
    }

    private String pattern(String key) {
        // Asked for English, which has no bundle of its own, ResourceBundle would try the machine's locale first.
        Locale locale = language == Language.ENGLISH ? Locale.ROOT : language.locale();
        return ResourceBundle.getBundle("org.tilejudge.messages." + key.substring(0, key.indexOf('.')), locale)
                .getString(key);
    }

    private String format(String pattern, List<Object> arguments) {
        MessageFormat format = new MessageFormat(pattern, Locale.ROOT);
        Format[] formats = format.getFormats();
        for (int index = 0; index < formats.length; index++) {
            if (formats[index] == null) {
                format.setFormat(index, new Ungrouped());
            }
        }
        return format.format(arguments.stream()
                .map(argument -> argument instanceof Message inner ? render(inner) : argument)
                .toArray());
    }

    private static String firstLine(String text, long most) {
        String line = text.lines().findFirst().orElse("");
        return line.codePointCount(0, line.length()) <= most
                ? line
                : line.substring(0, line.offsetByCodePoints(0, (int) most)) + "...";
    }

    /** {@code MessageFormat} would write line 1234 as 1,234. A pattern that wants that asks for a number. */
    private static final class Ungrouped extends Format {

        @Override
        public StringBuffer format(Object argument, StringBuffer to, FieldPosition position) {
            return to.append(argument);
        }

        @Override
        public Object parseObject(String text, ParsePosition position) {
            throw new UnsupportedOperationException();
        }
    }
}
