package org.tilejudge.judge.internal.bytecode;

import java.util.HashSet;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;

/** The data that is written into classes: strings, large numbers, arrays' initial values and the cases of switches. */
public final class ConstantData {
    /** A case holds a key and an answer. */
    private static final int CASE_BYTES = 2;

    private final Set<String> strings = new HashSet<>();
    private long bytes;
    private boolean readsResources;

    ConstantData() {}

    /** Returns about how many bytes of information they could hold. */
    public long bytes() {
        return bytes;
    }

    /** Tells whether the code opens resources, and has a string that could be this one's name or the start of it. */
    public boolean asksFor(String resource) {
        String name = resource.substring(resource.lastIndexOf('/') + 1);
        String stem = name.replaceFirst("[-_.\\d].*", "");
        return readsResources
                && strings.stream()
                        .map(text -> text.substring(text.lastIndexOf('/') + 1))
                        .anyMatch(text -> !text.isEmpty() && text.startsWith(stem) && name.startsWith(text));
    }

    void add(ClassReader reader) {
        bytes += ConstantPool.numberBytes(reader);
        ConstantPool.strings(reader).forEach(this::add);
        ClassNode type = new ClassNode();
        reader.accept(type, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
        type.methods.forEach(method -> method.instructions.forEach(this::add));
    }

    private void add(String text) {
        if (strings.add(text)) {
            bytes += text.chars().map(c -> c < 128 ? 1 : 2).sum();
        }
    }

    private void add(AbstractInsnNode instruction) {
        int opcode = instruction.getOpcode();
        if (opcode == Opcodes.SIPUSH || opcode == Opcodes.BIPUSH || isStoreOfSmallNumber(instruction)) {
            bytes++;
        } else if (instruction instanceof TableSwitchInsnNode table) {
            bytes += (long) CASE_BYTES * table.labels.size();
        } else if (instruction instanceof LookupSwitchInsnNode lookup) {
            bytes += (long) CASE_BYTES * lookup.labels.size();
        } else if (instruction instanceof MethodInsnNode call) {
            readsResources |= call.name.startsWith("getResource") || call.name.startsWith("getSystemResource");
        }
    }

    private static boolean isStoreOfSmallNumber(AbstractInsnNode instruction) {
        AbstractInsnNode before = instruction.getPrevious();
        return instruction.getOpcode() >= Opcodes.IASTORE
                && instruction.getOpcode() <= Opcodes.SASTORE
                && before != null
                && before.getOpcode() >= Opcodes.ICONST_M1
                && before.getOpcode() <= Opcodes.DCONST_1;
    }
}
