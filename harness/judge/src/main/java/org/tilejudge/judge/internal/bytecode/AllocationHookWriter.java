package org.tilejudge.judge.internal.bytecode;

import java.nio.ByteBuffer;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Has guarded classes call the worker after each instruction that may allocate, so that it can measure live memory. */
public final class AllocationHookWriter {
    static final String PACKAGE = "org/tilejudge/worker/allocation/";

    /** The methods that get hooks themselves, so that a call of one needs none. */
    private final Set<Member> own = new HashSet<>();

    private int sites;

    private AllocationHookWriter() {}

    /** Returns the classes with their hooks, by binary name. */
    public static Map<String, ByteBuffer> hooked(Map<String, ByteBuffer> guarded) {
        AllocationHookWriter writer = new AllocationHookWriter();
        for (ByteBuffer bytes : guarded.values()) {
            ClassNode type = ClassFiles.read(bytes);
            type.methods.stream()
                    .filter(method -> method.instructions.size() > 0 && !method.name.equals("<init>"))
                    .forEach(method -> writer.own.add(new Member(type.name, method.name, method.desc)));
        }
        Map<String, ByteBuffer> hooked = new TreeMap<>(guarded);
        hooked.replaceAll((name, bytes) -> writer.hooked(bytes));
        return hooked;
    }

    /** A method with no room for hooks stays as it is. What it keeps is seen at the next hook elsewhere. */
    private ByteBuffer hooked(ByteBuffer bytes) {
        Set<String> tooLarge = new HashSet<>();
        while (true) {
            ClassNode type = ClassFiles.read(bytes);
            type.methods.stream()
                    .filter(method -> !tooLarge.contains(method.name + method.desc))
                    .forEach(this::addHooks);
            try {
                return ClassFiles.write(type);
            } catch (MethodTooLargeException e) {
                if (!tooLarge.add(e.getMethodName() + e.getDescriptor())) {
                    return bytes;
                }
            } catch (ClassTooLargeException e) {
                return bytes;
            }
        }
    }

    private void addHooks(MethodNode method) {
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            if (mayAllocate(instruction)) {
                InsnList hook = new InsnList();
                hook.add(new IntInsnNode(Opcodes.SIPUSH, sites++ & Short.MAX_VALUE));
                hook.add(StepWriter.call(PACKAGE + "AllocationHook", "passed", "(I)V"));
                method.instructions.insert(instruction, hook);
            }
        }
        method.maxStack += 1;
    }

    /** A new object is seen after its constructor. */
    private boolean mayAllocate(AbstractInsnNode instruction) {
        if (instruction instanceof MethodInsnNode call) {
            return !own.contains(new Member(call.owner, call.name, call.desc));
        }
        return switch (instruction.getOpcode()) {
            case Opcodes.NEWARRAY, Opcodes.ANEWARRAY, Opcodes.MULTIANEWARRAY, Opcodes.INVOKEDYNAMIC -> true;
            default -> false;
        };
    }
}
