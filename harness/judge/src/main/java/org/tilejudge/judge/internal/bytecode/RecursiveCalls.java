package org.tilejudge.judge.internal.bytecode;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.Handle;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Finds the calls by which a method may come to be called again. A call may reach any method of its signature. */
final class RecursiveCalls {

    private final Map<String, Set<String>> callees = new HashMap<>();
    private final Map<String, Set<String>> reached = new HashMap<>();
    private final Set<String> own = new HashSet<>();

    RecursiveCalls(Collection<ClassNode> classes) {
        classes.forEach(type -> own.add(type.name));
        for (ClassNode type : classes) {
            for (MethodNode method : type.methods) {
                Set<String> called = callees.computeIfAbsent(method.name + method.desc, first -> new HashSet<>());
                method.instructions.forEach(instruction -> callee(instruction).ifPresent(called::add));
            }
        }
    }

    /** Returns those of a method's instructions. */
    List<AbstractInsnNode> in(MethodNode method) {
        return Arrays.stream(method.instructions.toArray())
                .filter(instruction -> callee(instruction)
                        .filter(callee -> reachedFrom(callee).contains(method.name + method.desc))
                        .isPresent())
                .toList();
    }

    private Set<String> reachedFrom(String start) {
        return reached.computeIfAbsent(start, first -> {
            Set<String> found = new HashSet<>(Set.of(start));
            Deque<String> waiting = new ArrayDeque<>(found);
            while (!waiting.isEmpty()) {
                callees.getOrDefault(waiting.remove(), Set.of()).stream()
                        .filter(found::add)
                        .forEach(waiting::add);
            }
            return found;
        });
    }

    private Optional<String> callee(AbstractInsnNode instruction) {
        if (instruction instanceof MethodInsnNode call && own.contains(call.owner)) {
            return Optional.of(call.name + call.desc);
        }
        return instruction instanceof InvokeDynamicInsnNode lambda
                        && lambda.bsmArgs.length > 1
                        && lambda.bsmArgs[1] instanceof Handle body
                ? Optional.of(body.getName() + body.getDesc())
                : Optional.empty();
    }
}
