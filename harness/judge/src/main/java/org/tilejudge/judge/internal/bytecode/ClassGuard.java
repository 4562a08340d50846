package org.tilejudge.judge.internal.bytecode;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodNode;

/** Rewrites one class: guards each method, and opens the entry class up to {@code ServiceLoader}. */
final class ClassGuard extends ClassVisitor {

    private static final int HIDDEN = Opcodes.ACC_PRIVATE | Opcodes.ACC_PROTECTED;

    private final GuardPolicy policy;
    private final ClassOutline type;
    private final String entry;
    private final Bridges bridges;
    private final Optional<GuardPolicy.Ruling> exposed;

    /** The entry is given by its binary name. */
    ClassGuard(ClassVisitor next, GuardPolicy policy, ClassOutline type, String entry) {
        super(Opcodes.ASM9, next);
        this.policy = policy;
        this.type = type;
        this.entry = entry.replace('.', '/');
        this.bridges = new Bridges(type.name, type.isInterface() ? Opcodes.ACC_INTERFACE : 0, "lambda$guarded$");
        this.exposed = policy.exposedBy(type);
    }

    @Override
    public void visit(int version, int access, String name, String generic, String superclass, String[] interfaces) {
        Stream<String> mark = exposed.stream().map(any -> AllowList.GATE + "NeverConstructed");
        super.visit(
                version,
                openedIfEntry(name, access),
                name,
                generic,
                superclass == null ? null : AllowList.SHIPPED.standInFor(superclass),
                Stream.concat(Arrays.stream(interfaces), mark).toArray(String[]::new));
    }

    @Override
    public void visitInnerClass(String name, String outer, String simpleName, int access) {
        super.visitInnerClass(name, outer, simpleName, openedIfEntry(name, access));
    }

    @Override
    public @Nullable MethodVisitor visitMethod(
            int access, String name, String descriptor, String generic, String[] thrown) {
        Member method = new Member(type.name, name, descriptor);
        int flags = method.signature().equals("<init> ()V") ? openedIfEntry(type.name, access) : access;
        MethodVisitor next =
                super.visitMethod(flags & ~Opcodes.ACC_NATIVE, policy.nameOf(method), descriptor, generic, thrown);
        if ((access & Opcodes.ACC_NATIVE) != 0) {
            MethodGuard guard = new MethodGuard(next, policy, bridges, 0);
            guard.visitCode();
            guard.trap("nativeMethod", method);
            guard.visitInsn(Opcodes.ACONST_NULL);
            guard.visitInsn(Opcodes.ATHROW);
            guard.visitMaxs(1, Type.getArgumentsAndReturnSizes(descriptor) >> 2);
            guard.visitEnd();
            return null;
        }
        // The guard must know which local variables are free before it writes any code.
        return new MethodNode(Opcodes.ASM9, access, name, descriptor, generic, thrown) {
            @Override
            public void visitEnd() {
                MethodGuard guard = new MethodGuard(next, policy, bridges, maxLocals);
                accept(method.isConstructor() && exposed.isPresent() ? trappedAtItsStart(guard, exposed.get()) : guard);
            }
        };
    }

    @Override
    public void visitEnd() {
        bridges.writeTo(this);
        super.visitEnd();
    }

    private static MethodVisitor trappedAtItsStart(MethodGuard guard, GuardPolicy.Ruling exposed) {
        return new MethodVisitor(Opcodes.ASM9, guard) {
            @Override
            public void visitCode() {
                super.visitCode();
                guard.trap("throughInterface", exposed.declared());
            }
        };
    }

    private int openedIfEntry(String owner, int access) {
        return owner.equals(entry) ? (access & ~HIDDEN) | Opcodes.ACC_PUBLIC : access;
    }
}
