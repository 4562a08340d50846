package org.tilejudge.judge.internal.bytecode;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** A submitted class without its code. */
final class ClassOutline extends ClassVisitor {

    final Map<String, Integer> accessBySignature = new HashMap<>();
    final List<Member> methods = new ArrayList<>();
    final String name;
    final int access;
    final List<String> interfaces;
    final @Nullable String superclass;
    boolean isLocal;

    ClassOutline(ClassReader reader) {
        super(Opcodes.ASM9);
        name = reader.getClassName();
        access = reader.getAccess();
        interfaces = List.of(reader.getInterfaces());
        superclass = reader.getSuperName();
        reader.accept(this, ClassReader.SKIP_CODE | ClassReader.SKIP_DEBUG);
    }

    String binaryName() {
        return name.replace('/', '.');
    }

    boolean isInterface() {
        return (access & Opcodes.ACC_INTERFACE) != 0;
    }

    /** Tells whether a virtual call would find this method here. It passes over private and static ones. */
    boolean overrides(Member method) {
        Integer flags = accessBySignature.get(method.signature());
        return flags != null && (flags & (Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC)) == 0;
    }

    boolean isConcrete() {
        return (access & (Opcodes.ACC_ABSTRACT | Opcodes.ACC_INTERFACE)) == 0;
    }

    /** Since Java 25, {@code main} needn't be public or static, or take arguments. */
    boolean hasMainFor(ClassOutline started) {
        Integer classic = accessBySignature.get("main ([Ljava/lang/String;)V");
        int publicStatic = Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC;
        if (Runtime.version().feature() < 25) {
            return classic != null && (classic & publicStatic) == publicStatic;
        }
        Integer main = classic != null ? classic : accessBySignature.get("main ()V");
        return main != null
                && (main & Opcodes.ACC_PRIVATE) == 0
                && (started.isConcrete() || (main & Opcodes.ACC_STATIC) != 0);
    }

    @Override
    public void visitOuterClass(String owner, String method, String descriptor) {
        isLocal = true;
    }

    @Override
    public @Nullable FieldVisitor visitField(int flags, String field, String descriptor, String generic, Object value) {
        accessBySignature.put(new Member(name, field, descriptor).signature(), flags);
        return null;
    }

    @Override
    public @Nullable MethodVisitor visitMethod(
            int flags, String method, String descriptor, String generic, String[] thrown) {
        Member member = new Member(name, method, descriptor);
        accessBySignature.put(member.signature(), flags);
        methods.add(member);
        return null;
    }
}
