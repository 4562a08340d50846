package org.tilejudge.hints;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import com.sun.source.tree.ArrayTypeTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Finds visited sets in which two equal boards are different keys. */
final class UnequalKeys {
    /** These go by a comparator or by identity on purpose. */
    private static final List<String> NOT_HASHED =
            List.of("TreeSet", "TreeMap", "IdentityHashMap", "ConcurrentSkipListSet", "ConcurrentSkipListMap");

    private static final String BY_IDENTITY = "hints.evidence.array-as-key";

    private final ReachableCode code;
    private final Map<String, ReachableCode.Node<ClassTree>> classes = new HashMap<>();

    /** @param evidenceKey of a message whose arguments are {@link Probing#ending}'s sentence and the name */
    record Flaw(Cause cause, String evidenceKey, String name, Hint.Place place) {}

    UnequalKeys(ReachableCode code) {
        this.code = code;
        code.all(ClassTree.class).forEach(type -> classes.put(ReachableCode.name(type.tree()), type));
    }

    /** Returns a flaw only if every collection that is asked about boards has one. */
    Optional<Flaw> flawOf(List<CollectionVariable> variables) {
        List<Optional<Flaw>> flaws = variables.stream()
                .filter(CollectionVariable::isAsked)
                .map(variable -> variable.key().flatMap(key -> flawOf(key, variable)))
                .toList();
        return flaws.isEmpty()
                        || flaws.contains(Optional.<Flaw>empty())
                        || NOT_HASHED.stream().anyMatch(code::mentions)
                ? Optional.empty()
                : flaws.get(0);
    }

    private Optional<Flaw> flawOf(Tree key, CollectionVariable variable) {
        if (key instanceof ArrayTypeTree) {
            return Optional.of(new Flaw(
                    Cause.ARRAY_AS_KEY,
                    BY_IDENTITY,
                    key.toString(),
                    variable.declaration().place()));
        }
        ReachableCode.Node<ClassTree> type = classes.get(ReachableCode.name(key));
        if (type == null) {
            return ReachableCode.name(key).equals("String")
                    ? askedOfAnArray(
                            Set.of("toString"), call -> call.surroundings().noneMatch(ThrowTree.class::isInstance))
                    : Optional.empty();
        }
        ClassTree own = type.tree();
        List<String> lacking = Stream.of("equals(Object)", "hashCode()")
                .filter(method -> (variable.isKeyed() || method.startsWith("equals")) && !declares(own, method))
                .toList();
        if (lacking.isEmpty()) {
            return askedOfAnArray(
                    Set.of("equals", "hashCode"), call -> call.surroundings().anyMatch(own::equals));
        }
        if (own.getKind() == Tree.Kind.RECORD) {
            return own.getMembers().stream()
                    .filter(member -> member instanceof VariableTree field
                            && field.getType() instanceof ArrayTypeTree
                            && !field.getModifiers().getFlags().contains(Modifier.STATIC))
                    .findFirst()
                    .map(field -> new Flaw(Cause.ARRAY_AS_KEY, BY_IDENTITY, ReachableCode.name(field), type.place()));
        }
        return own.getKind() == Tree.Kind.CLASS && own.getExtendsClause() == null
                ? Optional.of(new Flaw(
                        Cause.KEY_WITHOUT_EQUALS,
                        "hints.evidence.key-without-equals",
                        lacking.stream()
                                .map(method -> ReachableCode.name(own) + "." + method)
                                .collect(joining(", ")),
                        variable.declaration().place()))
                : Optional.empty();
    }

    /** Finds a call such as {@code tiles.toString()}, where all that is called {@code tiles} is an array. */
    private Optional<Flaw> askedOfAnArray(Set<String> methods, Predicate<ReachableCode.Node<?>> counts) {
        Map<String, Boolean> isArray = code.all(VariableTree.class)
                .collect(toMap(
                        variable -> ReachableCode.name(variable.tree()),
                        variable -> variable.tree().getType() instanceof ArrayTypeTree,
                        Boolean::logicalAnd,
                        TreeMap::new));
        return isArray.keySet().stream()
                .filter(name -> isArray.getOrDefault(name, false))
                .flatMap(name -> code.uses(name).stream()
                        .flatMap(use -> CollectionVariable.callOn(use).stream())
                        .filter(call -> methods.contains(ReachableCode.name(call.tree())) && counts.test(call))
                        .map(call -> new Flaw(Cause.ARRAY_AS_KEY, BY_IDENTITY, name, call.place())))
                .findFirst();
    }

    private static boolean declares(ClassTree type, String signature) {
        return type.getMembers().stream()
                .anyMatch(member -> member instanceof MethodTree method
                        && method.getParameters().stream()
                                .map(parameter -> ReachableCode.name(parameter.getType()))
                                .collect(joining(",", ReachableCode.name(method) + "(", ")"))
                                .equals(signature));
    }
}
