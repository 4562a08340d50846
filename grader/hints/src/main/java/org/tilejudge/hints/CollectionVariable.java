package org.tilejudge.hints;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A variable that holds a collection, and what the code does with it.
 *
 * @param type its declared type, or that of its first value
 * @param uses every reference to its name
 */
record CollectionVariable(ReachableCode.Node<VariableTree> declaration, Tree type, List<ReachableCode.Node<?>> uses) {
    private static final Pattern KEYED = Pattern.compile("\\w*(Set|Map)|Hashtable");
    private static final Pattern SEQUENCE = Pattern.compile("\\w*(List|Queue|Deque)|Stack|Vector|Collection");
    private static final Pattern COMPARISON = Pattern.compile("(?i).*(equal|same).*");
    private static final Set<String> AT_THE_FRONT = Set.of("push", "addFirst", "offerFirst");
    private static final Set<String> AT_THE_BACK = Set.of("add", "addLast", "offer", "offerLast");
    private static final Set<String> TAKES =
            Set.of("poll", "pop", "remove", "pollFirst", "removeFirst", "pollLast", "removeLast");
    private static final Set<String> ASKS =
            Set.of("contains", "containsKey", "indexOf", "putIfAbsent", "computeIfAbsent");

    /** Returns one for each name, which stands for all variables that are so called. */
    static List<CollectionVariable> all(ReachableCode code) {
        Map<String, CollectionVariable> byName = new LinkedHashMap<>();
        code.all(VariableTree.class).forEach(variable -> {
            Tree declared = variable.tree().getType();
            Tree type = declared == null && variable.tree().getInitializer() instanceof NewClassTree made
                    ? made.getIdentifier()
                    : declared;
            String name = ReachableCode.name(variable.tree());
            if (type != null
                    && (KEYED.matcher(ReachableCode.name(type)).matches()
                            || SEQUENCE.matcher(ReachableCode.name(type)).matches())) {
                byName.putIfAbsent(name, new CollectionVariable(variable, type, code.uses(name)));
            }
        });
        return List.copyOf(byName.values());
    }

    /** Tells whether it is a set or a map. */
    boolean isKeyed() {
        return KEYED.matcher(ReachableCode.name(type)).matches();
    }

    /** Returns the type of its elements or keys. */
    Optional<Tree> key() {
        return type instanceof ParameterizedTypeTree generic
                ? generic.getTypeArguments().stream().<Tree>map(key -> key).findFirst()
                : Optional.empty();
    }

    /** Tells whether the code asks it if something is there. */
    boolean isAsked() {
        return calls(ASKS).findAny().isPresent()
                || (isKeyed()
                        && calls(Set.of("add", "put"))
                                .anyMatch(call -> !(call.parent() instanceof ExpressionStatementTree)));
    }

    /** Tells whether it could be what keeps a search from repeating itself. In doubt, it could. */
    boolean mayRemember() {
        if (!isKeyed()) {
            return !scans().isEmpty();
        }
        boolean filled = calls(Set.of("add", "put", "putIfAbsent", "computeIfAbsent", "merge", "compute"))
                .findAny()
                .isPresent();
        boolean read = isAsked()
                || calls(Set.of("get", "getOrDefault", "merge", "compute", "size"))
                        .findAny()
                        .isPresent();
        boolean handedOn = uses.stream().anyMatch(use -> callOn(use).isEmpty());
        return handedOn || (filled && read);
    }

    /** Tells whether it is a field that says what has been seen, and that nothing clears or replaces. */
    boolean isNeverEmptied() {
        return declaration.parent() instanceof ClassTree
                && isAsked()
                && calls(Set.of("clear", "remove")).findAny().isEmpty()
                && uses.stream().noneMatch(use -> use.parent() instanceof AssignmentTree);
    }

    /** Returns the calls and loops that go through a whole list or queue to find something. */
    List<ReachableCode.Node<?>> scans() {
        if (isKeyed()) {
            return List.of();
        }
        Stream<ReachableCode.Node<?>> streams = calls(Set.of("stream"))
                .flatMap(stream -> callOn(stream).stream())
                .filter(call -> ReachableCode.name(call.tree()).endsWith("Match"));
        Stream<ReachableCode.Node<?>> loops = Stream.concat(
                        uses.stream(), calls(Set.of("size")).map(ReachableCode.Node::up))
                .<ReachableCode.Node<?>>map(ReachableCode.Node::up)
                .filter(loop -> isComparingLoop(loop.tree()));
        return Stream.of(calls(Set.of("contains", "indexOf")), streams, loops)
                .flatMap(each -> each)
                .toList();
    }

    /** Returns where a loop that takes from it also puts more in. */
    Optional<Hint.Place> feedsASearch() {
        return calls(TAKES)
                .flatMap(take -> Stream.concat(putsBeside(take, AT_THE_FRONT), putsBeside(take, AT_THE_BACK)))
                .findFirst()
                .map(ReachableCode.Node::place);
    }

    /** Returns where such a loop takes from the end at which it puts. */
    Optional<Hint.Place> takesNewest() {
        boolean isStack = ReachableCode.name(type).equals("Stack");
        return calls(TAKES)
                .filter(take -> putsBeside(take, takesFromTheBack(take) ? AT_THE_BACK : AT_THE_FRONT)
                                .findAny()
                                .isPresent()
                        || (isStack
                                && ReachableCode.name(take.tree()).equals("pop")
                                && putsBeside(take, AT_THE_BACK).findAny().isPresent()))
                .findFirst()
                .map(ReachableCode.Node::place);
    }

    private Stream<ReachableCode.Node<?>> calls(Set<String> methods) {
        return uses.stream()
                .flatMap(use -> callOn(use).stream())
                .filter(call -> methods.contains(ReachableCode.name(call.tree())));
    }

    private Stream<ReachableCode.Node<?>> putsBeside(ReachableCode.Node<?> take, Set<String> methods) {
        return take.loop().stream()
                .flatMap(loop -> calls(methods).filter(put -> put.surroundings().anyMatch(loop::equals)));
    }

    /** Returns the call of which an expression is the receiver. */
    static Optional<ReachableCode.Node<?>> callOn(ReachableCode.Node<?> receiver) {
        return receiver.parent() instanceof MemberSelectTree member
                        && receiver.up().parent() instanceof MethodInvocationTree call
                        && call.getMethodSelect().equals(member)
                ? Optional.of(receiver.up().up())
                : Optional.empty();
    }

    private static boolean takesFromTheBack(ReachableCode.Node<?> take) {
        return ReachableCode.name(take.tree()).endsWith("Last")
                || ((MethodInvocationTree) take.tree())
                        .getArguments().stream()
                                .anyMatch(index -> index instanceof BinaryTree minus
                                        && ReachableCode.name(minus.getLeftOperand())
                                                .equals("size"));
    }

    private static boolean isComparingLoop(Tree tree) {
        StatementTree body = tree instanceof EnhancedForLoopTree each
                ? each.getStatement()
                : tree instanceof ForLoopTree counted ? counted.getStatement() : null;
        // Any more than one test is the search itself, going through its queue.
        if (body instanceof BlockTree block && block.getStatements().size() == 1) {
            body = block.getStatements().get(0);
        }
        return body instanceof IfTree test
                && test.getCondition() instanceof ParenthesizedTree condition
                && COMPARISON
                        .matcher(ReachableCode.name(condition.getExpression()))
                        .matches();
    }
}
