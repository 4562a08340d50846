package org.tilejudge.judge.internal.bytecode;

import static java.util.stream.Collectors.toSet;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.ClassNode;
import org.tilejudge.support.Bytes;

/** Work on class files that have been read once, and so are whole. All are given by binary name. */
public final class ClassFiles {
    private ClassFiles() {}

    /** Returns the name of the top-level class that a class lies in, or its own. */
    public static String outermost(String binaryName) {
        int nested = binaryName.indexOf('$', binaryName.lastIndexOf('.') + 2);
        return nested < 0 ? binaryName : binaryName.substring(0, nested);
    }

    /** Returns all that these classes name, which includes every class that they use. */
    public static Set<String> namesIn(Map<String, ByteBuffer> classes) {
        return classes.values().stream()
                .flatMap(bytes -> ConstantPool.names(Bytes.of(bytes)).stream())
                .collect(toSet());
    }

    /** Returns those of the classes that have these names, and those that they lead to. */
    public static Map<String, ByteBuffer> reachable(Set<String> names, Map<String, ByteBuffer> classes) {
        Map<String, ByteBuffer> reached = new TreeMap<>();
        Deque<String> waiting = new ArrayDeque<>(names);
        while (!waiting.isEmpty()) {
            String name = waiting.remove();
            ByteBuffer bytes = classes.get(name);
            if (bytes != null && reached.put(name, bytes) == null) {
                waiting.addAll(ConstantPool.names(Bytes.of(bytes)));
            }
        }
        return reached;
    }

    /** Returns the classes with other names for those that have one of these, wherever they are used. */
    public static Map<String, ByteBuffer> apartFrom(Set<String> taken, Map<String, ByteBuffer> classes) {
        if (Collections.disjoint(taken, classes.keySet())) {
            return classes;
        }
        UnaryOperator<String> free = name -> taken.contains(name) && classes.containsKey(name) ? name + "$own" : name;
        Remapper names = new Remapper(Opcodes.ASM9) {
            @Override
            public String map(String internalName) {
                return free.apply(internalName.replace('/', '.')).replace('.', '/');
            }
        };
        Map<String, ByteBuffer> renamed = new TreeMap<>();
        classes.forEach((name, bytes) -> {
            ClassWriter writer = new ClassWriter(0);
            new ClassReader(Bytes.of(bytes)).accept(new ClassRemapper(writer, names), 0);
            renamed.put(free.apply(name), ByteBuffer.wrap(writer.toByteArray()));
        });
        return renamed;
    }

    /** Returns a class of the same name and kind, with no members. */
    public static ByteBuffer emptied(ByteBuffer classFile) {
        ClassReader reader = new ClassReader(Bytes.of(classFile));
        ClassWriter writer = new ClassWriter(0);
        int access = Opcodes.ACC_PUBLIC | (reader.getAccess() & (Opcodes.ACC_INTERFACE | Opcodes.ACC_ABSTRACT));
        writer.visit(
                Opcodes.V17,
                access,
                reader.getClassName(),
                null,
                reader.getSuperName().startsWith("java/") ? reader.getSuperName() : "java/lang/Object",
                null);
        return ByteBuffer.wrap(writer.toByteArray());
    }

    static ClassNode read(ByteBuffer classFile) {
        ClassNode type = new ClassNode();
        new ClassReader(Bytes.of(classFile)).accept(type, 0);
        return type;
    }

    static ByteBuffer write(ClassNode type) {
        ClassWriter writer = new ClassWriter(0);
        type.accept(writer);
        return ByteBuffer.wrap(writer.toByteArray());
    }
}
