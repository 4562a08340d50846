package org.tilejudge.cli;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.cli.Option;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;

/** The options that several commands share, and the way to make more. */
final class Flags {

    static final Option JSON = flag("json", Message.of("cli.common.option.json"));
    static final Option LANG = valued("lang", "en|zh", Message.of("cli.common.option.lang"));
    static final Option GOAL = valued("goal", "BOARD", Message.of("cli.common.option.goal"));

    static final Option SIZE = valued("size", "ROWSxCOLUMNS", Message.of("cli.common.option.size"));
    static final Option HTML = valued("html", "FILE", Message.of("cli.common.option.html"));

    private Flags() {}

    /** An option whose description waits for its reader's language. */
    private static final class DescribedOption extends Option {

        private final transient Message explanation;
        private boolean repeatable;

        DescribedOption(String name, Message explanation) {
            super(null, name, false, null);
            this.explanation = explanation;
        }
    }

    static Option flag(String name, Message description) {
        return new DescribedOption(name, description);
    }

    static Option valued(String name, String value, Message description) {
        Option option = flag(name, description);
        option.setArgs(1);
        option.setArgName(value);
        return option;
    }

    /** Returns an option that may be given several times, each with a value of its own. */
    static Option repeatable(String name, String value, Message description) {
        DescribedOption option = (DescribedOption) valued(name, value, description);
        option.repeatable = true;
        return option;
    }

    static boolean isRepeatable(Option option) {
        return ((DescribedOption) option).repeatable;
    }

    static Option withOptionalValue(String name, String value, Message description) {
        Option option = valued(name, value, description);
        option.setOptionalArg(true);
        return option;
    }

    /** Takes an option that was made here. */
    static Message description(Option option) {
        return ((DescribedOption) option).explanation;
    }

    static String spelling(Option option) {
        return "--" + option.getLongOpt();
    }

    /** Refuses a second value for an option that takes one. */
    static InputException givenTwice(Option option, Object first, Object second) {
        return new InputException(Message.of("cli.option.twice", spelling(option), first, second));
    }

    /** Refuses an option that means nothing without another. */
    static InputException needs(Option given, Option needed) {
        return new InputException(
                Message.of("cli.option.needs", spelling(given), spelling(needed), needed.getArgName()));
    }

    @SafeVarargs
    static List<Option> all(List<Option>... groups) {
        List<Option> all = new ArrayList<>();
        for (List<Option> group : groups) {
            all.addAll(group);
        }
        return all;
    }
}
