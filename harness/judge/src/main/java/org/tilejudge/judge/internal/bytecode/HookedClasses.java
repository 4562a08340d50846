package org.tilejudge.judge.internal.bytecode;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Guarded classes with the hooks by which a search is observed.
 *
 * @param classes by binary name
 * @param sites by the numbers that the hooks pass on
 */
public record HookedClasses(Map<String, ByteBuffer> classes, List<Site> sites) {

    /**
     * A place with a hook.
     *
     * @param file the source's name, below the folders of its package
     * @param method the one that is called there, or for a method's own start and end that one
     */
    public record Site(String file, int line, String method) {}

    /** Adds the hooks. A class that has no room for them stays as it is. */
    public static HookedClasses of(Map<String, ByteBuffer> guarded) {
        Map<String, ClassNode> types = new TreeMap<>();
        guarded.forEach((name, bytes) -> {
            ClassNode type = ClassFiles.read(bytes);
            bridgeMethodReferences(type);
            types.put(name, type);
        });
        RecursiveCalls recursive = new RecursiveCalls(types.values());
        List<Site> sites = new ArrayList<>();
        Map<String, ByteBuffer> hooked = new TreeMap<>(guarded);
        types.forEach((name, type) -> {
            type.methods.forEach(method -> new HookWriter(type, method, sites).write(recursive.in(method)));
            written(type).ifPresent(bytes -> hooked.put(name, bytes));
        });
        return new HookedClasses(hooked, List.copyOf(sites));
    }

    /** In {@code children.forEach(open::add)} there is no call to put a hook round. */
    private static void bridgeMethodReferences(ClassNode type) {
        Bridges bridges = new Bridges(type.name, type.access, "lambda$observed$");
        for (MethodNode method : type.methods) {
            int line = 0;
            for (AbstractInsnNode instruction : method.instructions) {
                line = instruction instanceof LineNumberNode number ? number.line : line;
                if (instruction instanceof InvokeDynamicInsnNode lambda
                        && lambda.name.matches("accept|test|apply")
                        && lambda.bsmArgs.length == 3
                        && lambda.bsmArgs[1] instanceof Handle target
                        && CollectionMethods.of(new Member(target.getOwner(), target.getName(), target.getDesc()))
                                .isPresent()) {
                    lambda.bsmArgs[1] = bridges.to(target, Type.getArgumentTypes(lambda.desc), line);
                }
            }
        }
        bridges.writeTo(type);
    }

    private static Optional<ByteBuffer> written(ClassNode type) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        try {
            type.accept(writer);
            // A class can't name itself as a constant before Java 5.
            return Optional.of(ByteBuffer.wrap(writer.toByteArray()))
                    .filter(any -> (type.version & 0xFFFF) >= Opcodes.V1_5);
        } catch (MethodTooLargeException | ClassTooLargeException e) {
            return Optional.empty();
        }
    }
}
