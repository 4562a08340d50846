package org.tilejudge.worker.wire;

import java.io.IOException;
import java.io.StreamCorruptedException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.tilejudge.message.Language;
import org.tilejudge.message.Message;

/** Reads one {@link Message} from a child, which is not trusted. Only the judge's side runs this. */
final class MessageDecoder {

    /** Counts the arguments of nested messages too, and so bounds their depth as well. */
    private static final int MOST_ARGUMENTS = 32;

    /** The bundles that a child has a use for. With any other key it could pass for the judge. */
    private static final Pattern KEY = Pattern.compile("(worker|board|format)\\.[a-z.-]{1,60}|text\\.verbatim");

    private final WireReader in;
    private int argumentsLeft = MOST_ARGUMENTS;

    private MessageDecoder(WireReader in) {
        this.in = in;
    }

    /** Returns a message that is known to render in every language. */
    static Message read(WireReader in) throws IOException {
        Message message = new MessageDecoder(in).next();
        try {
            for (Language language : Language.values()) {
                message.in(language);
            }
        } catch (RuntimeException e) {
            throw new IOException("a child's message can't be rendered", e);
        }
        return message;
    }

    private Message next() throws IOException {
        String key = in.text();
        if (!KEY.matcher(key).matches()) {
            throw new StreamCorruptedException("a child's message has a foreign key");
        }
        int count = in.atMost(argumentsLeft);
        argumentsLeft -= count;
        List<Object> arguments = new ArrayList<>();
        while (arguments.size() < count) {
            arguments.add(argument());
        }
        return new Message(key, arguments);
    }

    private Object argument() throws IOException {
        return switch (in.constant(ArgumentType.values())) {
            case MESSAGE -> next();
            case NUMBER -> in.number();
            case TEXT -> text();
        };
    }

    private String text() throws IOException {
        String text = in.text();
        if (text.length() > WireWriter.MOST_ARGUMENT_CHARS) {
            throw new StreamCorruptedException("a child's message has too long an argument");
        }
        return text;
    }
}
