package org.tilejudge.judge.internal.bytecode;

import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.tilejudge.message.Message;

/** Makes the methods of guarded classes count their calls. */
public final class CallCounter {
    private static final int UNCOUNTED = Opcodes.ACC_PRIVATE | Opcodes.ACC_SYNTHETIC | Opcodes.ACC_ABSTRACT;

    private final Map<String, Integer> numbers = new LinkedHashMap<>();

    /** Rewrites these classes, which are given by binary name. */
    public Map<String, ByteBuffer> count(Map<String, ByteBuffer> guarded) throws UnusableClassException {
        Map<String, ByteBuffer> counted = new TreeMap<>();
        for (Map.Entry<String, ByteBuffer> file : guarded.entrySet()) {
            ClassNode type = ClassFiles.read(file.getValue());
            type.methods.stream()
                    .filter(method -> (method.access & UNCOUNTED) == 0)
                    .forEach(method -> count(file.getKey(), method));
            try {
                counted.put(file.getKey(), ClassFiles.write(type));
            } catch (MethodTooLargeException | ClassTooLargeException e) {
                throw new UnusableClassException(Message.of("program.class-file.uncountable", file.getKey()));
            }
        }
        return counted;
    }

    /** Returns the methods so far, in the order of their numbers. Overloads share one. */
    public List<String> methods() {
        return List.copyOf(numbers.keySet());
    }

    private void count(String className, MethodNode method) {
        String name = className + "." + (method.name.equals(Member.CONSTRUCTOR) ? "new" : method.name);
        numbers.putIfAbsent(name, numbers.size());
        method.instructions.insert(StepWriter.call(AllowList.GATE + "CallCounts", "count", "(I)V"));
        method.instructions.insert(new LdcInsnNode(numbers.get(name)));
        method.maxStack = Math.max(1, method.maxStack);
    }
}
