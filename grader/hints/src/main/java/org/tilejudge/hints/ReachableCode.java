package org.tilejudge.hints;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The syntax of what a run can reach: the classes and methods that are named, starting from the class that was run.
 * Another part's solver and a method that nobody calls are thus no evidence. Names are matched by spelling alone.
 */
final class ReachableCode {
    /** Methods that the JDK or the judge may call without the submission's naming them. */
    private static final Set<String> CALLED_BACK =
            Set.of("<init>", "main", "solve", "run", "call", "equals", "hashCode", "toString", "compare", "compareTo");

    private final List<Node<?>> nodes = new ArrayList<>();
    private final Map<String, List<Node<?>>> uses = new HashMap<>();

    /** A piece of syntax, and where it stands. */
    record Node<T extends Tree>(T tree, TreePath path, ParsedSource file) {
        Tree parent() {
            return path.getParentPath().getLeaf();
        }

        Node<?> up() {
            return new Node<>(parent(), path.getParentPath(), file);
        }

        /** Returns the trees around it, innermost first. */
        Stream<Tree> surroundings() {
            return Stream.iterate(path.getParentPath(), Objects::nonNull, TreePath::getParentPath)
                    .map(TreePath::getLeaf);
        }

        /** Returns the innermost loop that it is in. */
        Optional<Tree> loop() {
            return surroundings().filter(ReachableCode::isLoop).findFirst();
        }

        Optional<MethodTree> method() {
            return surroundings()
                    .filter(MethodTree.class::isInstance)
                    .map(MethodTree.class::cast)
                    .findFirst();
        }

        Hint.Place place() {
            // A declaration starts at its annotations, which may be a line above.
            Tree head = tree instanceof MethodTree method ? requireNonNullElse(method.getReturnType(), tree) : tree;
            return file.place(head);
        }

        boolean covers(String otherFile, int line) {
            return file.covers(tree, otherFile, line);
        }
    }

    private ReachableCode() {}

    /**
     * Reads a submission. Without sources, there is nothing in the result.
     */
    static ReachableCode of(Map<String, String> sources, String entry) {
        Map<String, List<Node<?>>> waiting = new HashMap<>();
        for (ParsedSource file : ParsedSource.parse(sources)) {
            for (Tree type : file.unit().getTypeDecls()) {
                waiting.computeIfAbsent(name(type), first -> new ArrayList<>())
                        .add(new Node<>(type, new TreePath(new TreePath(file.unit()), type), file));
            }
        }
        ReachableCode code = new ReachableCode();
        code.reach(entry.substring(entry.lastIndexOf('.') + 1).split("\\$", -1)[0], waiting);
        return code;
    }

    /** Returns the last name in a declaration, a reference, a type or a call, or else the empty string. */
    static String name(@Nullable Tree tree) {
        return tree == null
                ? ""
                : switch (tree.getKind()) {
                    case IDENTIFIER -> ((IdentifierTree) tree).getName().toString();
                    case MEMBER_SELECT ->
                        ((MemberSelectTree) tree).getIdentifier().toString();
                    case MEMBER_REFERENCE ->
                        ((MemberReferenceTree) tree).getName().toString();
                    case METHOD_INVOCATION -> name(((MethodInvocationTree) tree).getMethodSelect());
                    case PARAMETERIZED_TYPE -> name(((ParameterizedTypeTree) tree).getType());
                    case METHOD -> ((MethodTree) tree).getName().toString();
                    case VARIABLE -> ((VariableTree) tree).getName().toString();
                    case CLASS, INTERFACE, ENUM, RECORD ->
                        ((ClassTree) tree).getSimpleName().toString();
                    default -> "";
                };
    }

    <T extends Tree> Stream<Node<T>> all(Class<T> kind) {
        return nodes.stream()
                .filter(node -> kind.isInstance(node.tree()))
                .map(node -> new Node<>(kind.cast(node.tree()), node.path(), node.file()));
    }

    /** Returns the references to a name. */
    List<Node<?>> uses(String name) {
        return uses.getOrDefault(name, List.of());
    }

    boolean mentions(String name) {
        return uses.containsKey(name);
    }

    /** Returns a method's call of itself in a loop, or the first of several: a search, unlike printing a path. */
    Optional<Hint.Place> branchingRecursion() {
        List<Node<MethodInvocationTree>> calls = all(MethodInvocationTree.class)
                .filter(call -> call.tree().getMethodSelect() instanceof IdentifierTree
                        && call.method()
                                .filter(method -> name(method).equals(name(call.tree()))
                                        && method.getParameters().size()
                                                == call.tree().getArguments().size())
                                .isPresent())
                .toList();
        Map<String, Long> counts = calls.stream().collect(groupingBy(call -> name(call.tree()), Collectors.counting()));
        return calls.stream()
                .filter(call -> call.loop().isPresent() || counts.getOrDefault(name(call.tree()), 0L) > 2)
                .findFirst()
                .map(Node::place);
    }

    private static boolean isLoop(Tree tree) {
        return switch (tree.getKind()) {
            case FOR_LOOP, ENHANCED_FOR_LOOP, WHILE_LOOP, DO_WHILE_LOOP -> true;
            default -> false;
        };
    }

    /** Declarations wait under their names until something that is reached uses the name. */
    private void reach(String start, Map<String, List<Node<?>>> waiting) {
        Deque<Node<?>> open = new ArrayDeque<>(requireNonNullElse(waiting.remove(start), List.of()));
        while (!open.isEmpty()) {
            Node<?> node = open.pop();
            nodes.add(node);
            String name = name(node.tree());
            if (node.tree() instanceof IdentifierTree
                    || node.tree() instanceof MemberSelectTree
                    || node.tree() instanceof MemberReferenceTree) {
                uses.computeIfAbsent(name, first -> new ArrayList<>()).add(node);
                open.addAll(requireNonNullElse(waiting.remove(name), List.of()));
            }
            for (Tree child : children(node.tree())) {
                Node<?> next = new Node<>(child, new TreePath(node.path(), child), node.file());
                if (child instanceof MethodTree && !CALLED_BACK.contains(name(child)) && !mentions(name(child))) {
                    waiting.computeIfAbsent(name(child), first -> new ArrayList<>())
                            .add(next);
                } else {
                    open.add(next);
                }
            }
        }
    }

    private static List<Tree> children(Tree parent) {
        List<Tree> children = new ArrayList<>();
        parent.accept(
                new TreeScanner<Boolean, Boolean>() {
                    @Override
                    public Boolean scan(@Nullable Tree child, Boolean unused) {
                        return child != null && children.add(child);
                    }
                },
                true);
        return children;
    }
}
