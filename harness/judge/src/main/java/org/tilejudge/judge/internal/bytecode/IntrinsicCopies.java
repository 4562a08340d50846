package org.tilejudge.judge.internal.bytecode;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * The JIT compiler replaces some JDK methods by machine code of its own, and their steps would vanish with that. It
 * knows them by name. So each gets a copy of another name, which is counted, and calls go to the copy.
 */
final class IntrinsicCopies {

    static final String SUFFIX = "$counted";

    private static final String INTRINSIC = "Ljdk/internal/vm/annotation/IntrinsicCandidate;";

    private final Set<String> methods;

    /** Takes methods as {@link #lines} writes them. */
    IntrinsicCopies(Collection<String> lines) {
        this.methods = new HashSet<>(lines);
    }

    static boolean isIntrinsic(MethodNode method) {
        return method.visibleAnnotations != null
                && method.visibleAnnotations.stream().anyMatch(note -> note.desc.equals(INTRINSIC));
    }

    /** Notes a class's intrinsics that have a body, and that no subclass can override. */
    void find(ClassNode type) {
        for (MethodNode method : type.methods) {
            boolean bound = ((method.access & (Opcodes.ACC_STATIC | Opcodes.ACC_PRIVATE | Opcodes.ACC_FINAL))
                            | (type.access & Opcodes.ACC_FINAL))
                    != 0;
            boolean plain = (method.access & Opcodes.ACC_NATIVE) == 0 && !method.name.equals(Member.CONSTRUCTOR);
            // Method.invoke looks at its caller, which the JVM allows under that name alone.
            if (isIntrinsic(method) && bound && plain && !type.name.equals("java/lang/reflect/Method")) {
                methods.add(key(type.name, method.name, method.desc));
            }
        }
    }

    /** Returns a method's copy, not yet counted, if it is to have one. */
    Optional<MethodNode> copy(ClassNode type, MethodNode method) {
        if (!methods.contains(key(type.name, method.name, method.desc))) {
            return Optional.empty();
        }
        MethodNode copy =
                new MethodNode(method.access | Opcodes.ACC_SYNTHETIC, method.name + SUFFIX, method.desc, null, null);
        method.accept(copy);
        copy.visibleAnnotations.removeIf(note -> note.desc.equals(INTRINSIC));
        return Optional.of(copy);
    }

    void redirect(MethodInsnNode call) {
        if (methods.contains(key(call.owner, call.name, call.desc))) {
            call.name += SUFFIX;
        }
    }

    void redirect(InvokeDynamicInsnNode site) {
        for (int i = 0; i < site.bsmArgs.length; i++) {
            if (site.bsmArgs[i] instanceof Handle target
                    && methods.contains(key(target.getOwner(), target.getName(), target.getDesc()))) {
                site.bsmArgs[i] = new Handle(
                        target.getTag(),
                        target.getOwner(),
                        target.getName() + SUFFIX,
                        target.getDesc(),
                        target.isInterface());
            }
        }
    }

    List<String> lines() {
        return methods.stream().sorted().toList();
    }

    private static String key(String owner, String name, String descriptor) {
        return owner + "." + name + descriptor;
    }
}
