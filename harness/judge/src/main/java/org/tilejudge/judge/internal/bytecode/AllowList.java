package org.tilejudge.judge.internal.bytecode;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;
import org.objectweb.asm.Type;
import org.tilejudge.support.BundledFiles;
import org.tilejudge.support.Texts;

/** The rules of {@code allow-list.txt}, whose head explains its lines. */
final class AllowList {

    static final String GATE = "org/tilejudge/worker/gate/";
    static final AllowList SHIPPED =
            new AllowList(new String(BundledFiles.read("org/tilejudge/judge/allow-list.txt"), UTF_8));

    private static final Rule UNLISTED = new Rule.Forbid(Advice.UNLISTED);

    private final Map<String, Rule> scopes = new HashMap<>();
    private final Map<String, Map<String, Rule>> members = new HashMap<>();

    private AllowList(String text) {
        Rule rule = UNLISTED;
        for (String line : text.lines().toList()) {
            if (line.startsWith("[")) {
                rule = section(line);
            } else if (!line.isBlank() && !line.startsWith("#")) {
                add(new StringTokenizer(line), rule);
            }
        }
    }

    /** Returns the narrowest rule for a member, given with the class that declares it. */
    Rule ruleFor(Member member) {
        Map<String, Rule> named = members.getOrDefault(member.owner(), Map.of());
        String name = member.isConstructor() ? "new" : member.name();
        List<String> parameters = parameters(member);
        for (int count = parameters.size(); count >= Math.min(1, parameters.size()); count--) {
            Rule rule = named.get(name + "(" + String.join(",", parameters.subList(0, count)) + ")");
            if (rule != null) {
                return rule;
            }
        }
        return named.containsKey(name) ? named.get(name) : ruleFor(member.owner());
    }

    /** Returns the class to make or extend in place of this one, which is mostly itself. */
    String standInFor(String type) {
        return members.getOrDefault(type, Map.of()).get("new") instanceof Rule.Subclass subclass
                ? subclass.gate()
                : type;
    }

    /** Tells whether all that a class declares is allowed. */
    boolean allowsAll(String type) {
        return !members.containsKey(type) && ruleFor(type) instanceof Rule.Allow;
    }

    /** Returns the members that have a rule of their own, by class. */
    Map<String, Map<String, Rule>> members() {
        return members;
    }

    Map<String, Rule> scopes() {
        return scopes;
    }

    /** Returns the rule for those members of a class that have none of their own. */
    Rule ruleFor(String type) {
        if (scopes.containsKey(type)) {
            return scopes.get(type);
        }
        if ((type.startsWith("java/") || type.startsWith("javax/crypto/"))
                && TypeResolver.library(type)
                        .filter(Throwable.class::isAssignableFrom)
                        .isPresent()) {
            return Rule.ALLOW;
        }
        int nested = type.lastIndexOf('$');
        if (nested > 0) {
            return ruleFor(type.substring(0, nested));
        }
        Rule rule = scopes.get(type.substring(0, type.lastIndexOf('/') + 1) + "*");
        for (int end = type.lastIndexOf('/'); rule == null && end > 0; end = type.lastIndexOf('/', end - 1)) {
            rule = scopes.get(type.substring(0, end) + "/**");
        }
        return requireNonNullElse(rule, UNLISTED);
    }

    private void add(StringTokenizer words, Rule rule) {
        String first = words.nextToken().replace('.', '/');
        if (first.endsWith(":")) {
            Map<String, Rule> named =
                    members.computeIfAbsent(first.substring(0, first.length() - 1), type -> new HashMap<>());
            while (words.hasMoreTokens()) {
                named.put(words.nextToken(), rule);
            }
            return;
        }
        scopes.put(first, rule);
        while (words.hasMoreTokens()) {
            scopes.put(first.substring(0, first.lastIndexOf('/') + 1) + words.nextToken(), rule);
        }
    }

    private static Rule section(String heading) {
        String argument = heading.substring(heading.indexOf(']') + 1).strip();
        return switch (heading.substring(1, heading.indexOf(']'))) {
            case "allow" -> Rule.ALLOW;
            case "retire" -> new Rule.Retire();
            case "redirect" -> new Rule.Redirect(GATE + argument);
            case "subclass" -> new Rule.Subclass(GATE + argument);
            case "filter" ->
                new Rule.Filter(
                        GATE + argument.substring(0, argument.indexOf('.')),
                        argument.substring(argument.indexOf('.') + 1));
            case "forbid" -> new Rule.Forbid(Texts.choice(argument, Advice.values()));
            default -> throw new IllegalStateException("the allow-list has no section " + heading);
        };
    }

    private static List<String> parameters(Member member) {
        Type[] parameters =
                member.descriptor().startsWith("(") ? Type.getArgumentTypes(member.descriptor()) : new Type[0];
        return Arrays.stream(parameters)
                .map(Type::getClassName)
                .map(name -> name.substring(name.lastIndexOf('.') + 1))
                .toList();
    }
}
