package org.tilejudge.cli;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.cli.Option;

/** The options that several commands share, and the way to make more. */
final class Flags {

    static final Option JSON = flag("json", "print only JSON on stdout");
    static final Option LANG = valued("lang", "en|zh", "the language of messages and pages (default: the locale's)");
    static final Option GOAL = valued("goal", "BOARD", "the goal (default: tiles in order, blank last)");

    static final Option SIZE =
            valued("size", "ROWSxCOLUMNS", "the usual goal of this size, such as 4x4 (default: 3x3)");
    static final Option HTML = valued("html", "FILE", "also write a page that needs nothing else");

    private Flags() {}

    static Option flag(String name, String description) {
        return Option.builder().longOpt(name).desc(description).get();
    }

    static Option valued(String name, String value, String description) {
        return Option.builder()
                .longOpt(name)
                .hasArg()
                .argName(value)
                .desc(description)
                .get();
    }

    static String spelling(Option option) {
        return "--" + option.getLongOpt();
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
