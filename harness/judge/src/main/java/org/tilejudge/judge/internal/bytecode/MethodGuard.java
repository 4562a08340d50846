package org.tilejudge.judge.internal.bytecode;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Rewrites one method's code. A trap leaves the stack as it finds it, so the compiler's frames stay true. */
final class MethodGuard extends MethodVisitor {

    private static final String TRAP = AllowList.GATE + "Trap";
    private static final String DESCRIPTOR = "java/io/FileDescriptor";
    private static final int TRAP_STACK = 2;
    private static final String LAMBDAS = "java/lang/invoke/LambdaMetafactory";

    /** A bootstrap method is given a {@code Lookup}, so only those that javac uses will do. */
    private static final Set<String> BOOTSTRAPS = Set.of(
            "LambdaMetafactory.metafactory",
            "LambdaMetafactory.altMetafactory",
            "StringConcatFactory.makeConcat",
            "StringConcatFactory.makeConcatWithConstants",
            "ObjectMethods.bootstrap",
            "SwitchBootstraps.typeSwitch",
            "SwitchBootstraps.enumSwitch",
            "ConstantBootstraps.invoke",
            "ConstantBootstraps.primitiveClass");

    private final GuardPolicy policy;
    private final Bridges bridges;
    /** The classes of the objects that have been allocated and not yet constructed. */
    private final List<String> allocated = new ArrayList<>();

    private final int ownLocals;
    private int addedLocals;
    private int line;

    MethodGuard(MethodVisitor next, GuardPolicy policy, Bridges bridges, int ownLocals) {
        super(Opcodes.ASM9, next);
        this.policy = policy;
        this.bridges = bridges;
        this.ownLocals = ownLocals;
    }

    /** Calls one of the worker's {@code Trap} methods that take only a member's name. */
    void trap(String trapMethod, Member member) {
        super.visitLdcInsn(member.label());
        super.visitMethodInsn(Opcodes.INVOKESTATIC, TRAP, trapMethod, "(Ljava/lang/String;)V", false);
    }

    @Override
    public void visitLineNumber(int number, Label start) {
        line = number;
        super.visitLineNumber(number, start);
    }

    @Override
    public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
        trapUnlessAllowed(policy.on(new Member(owner, name, descriptor)));
        super.visitFieldInsn(opcode, owner, name, descriptor);
    }

    @Override
    public void visitTypeInsn(int opcode, String type) {
        if (opcode == Opcodes.NEW) {
            allocated.add(type);
        }
        super.visitTypeInsn(opcode, opcode == Opcodes.NEW ? AllowList.SHIPPED.standInFor(type) : type);
    }

    @Override
    public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
        Member method = new Member(owner, name, descriptor);
        GuardPolicy.Ruling ruling = policy.on(method);
        if (method.isConstructor()) {
            construct(method, ruling);
        } else if (ruling.rule() instanceof Rule.Filter rule) {
            callFiltered(opcode, method, ruling.declared(), rule, isInterface);
        } else if (ruling.rule() instanceof Rule.Redirect redirect) {
            String receiver = opcode == Opcodes.INVOKESTATIC
                    ? ""
                    : "L" + ruling.declared().owner() + ";";
            super.visitMethodInsn(
                    Opcodes.INVOKESTATIC, redirect.gate(), name, "(" + receiver + descriptor.substring(1), false);
        } else {
            trapUnlessAllowed(ruling);
            super.visitMethodInsn(opcode, owner, policy.nameOf(method), descriptor, isInterface);
        }
    }

    @Override
    public void visitInvokeDynamicInsn(String name, String descriptor, Handle bootstrap, Object... arguments) {
        Object[] guarded = arguments.clone();
        if (bootstrap.getOwner().equals(LAMBDAS)
                && guarded.length > 1
                && guarded[1] instanceof Handle target
                && target.getTag() >= Opcodes.H_INVOKEVIRTUAL
                && !isPlain(target)) {
            guarded[1] = bridges.to(target, Type.getArgumentTypes(descriptor), line);
        }
        checkBootstrap(bootstrap);
        for (int i = 0; i < arguments.length; i++) {
            if (guarded[i].equals(arguments[i])) {
                checkConstant(arguments[i]);
            }
        }
        super.visitInvokeDynamicInsn(name, descriptor, bootstrap, guarded);
    }

    @Override
    public void visitLdcInsn(Object value) {
        checkConstant(value);
        super.visitLdcInsn(value);
    }

    @Override
    public void visitMaxs(int stack, int locals) {
        super.visitMaxs(stack + TRAP_STACK, locals + addedLocals);
    }

    private void construct(Member constructor, GuardPolicy.Ruling ruling) {
        boolean isNew = allocated.remove(constructor.owner());
        if (isNew && ruling.rule() instanceof Rule.Redirect redirect) {
            constructStandIn(constructor, redirect);
            return;
        }
        if (ruling.rule() instanceof Rule.Filter rule) {
            filter(ArgumentFilter.of(rule, constructor, Opcodes.INVOKESPECIAL));
        } else if (!(ruling.rule() instanceof Rule.Subclass)) {
            trapUnlessAllowed(ruling);
        }
        super.visitMethodInsn(
                Opcodes.INVOKESPECIAL,
                AllowList.SHIPPED.standInFor(constructor.owner()),
                constructor.name(),
                constructor.descriptor(),
                false);
    }

    /**
     * Which constructor follows isn't known at the allocation. So the object is constructed on a descriptor of nothing
     * and dropped, and the gate makes the one that takes its place.
     */
    private void constructStandIn(Member constructor, Rule.Redirect redirect) {
        String type = constructor.owner();
        super.visitInsn(Opcodes.DUP_X2);
        super.visitInsn(Opcodes.POP);
        super.visitTypeInsn(Opcodes.NEW, DESCRIPTOR);
        super.visitInsn(Opcodes.DUP);
        super.visitMethodInsn(Opcodes.INVOKESPECIAL, DESCRIPTOR, Member.CONSTRUCTOR, "()V", false);
        super.visitMethodInsn(Opcodes.INVOKESPECIAL, type, Member.CONSTRUCTOR, constructor.descriptor(), false);
        super.visitInsn(Opcodes.POP);
        super.visitMethodInsn(
                Opcodes.INVOKESTATIC,
                redirect.gate(),
                "new" + type.substring(type.lastIndexOf('/') + 1),
                "(L" + DESCRIPTOR + ";)L" + type + ";",
                false);
    }

    private void callFiltered(int opcode, Member method, Member declared, Rule.Filter rule, boolean isInterface) {
        ArgumentFilter arguments = ArgumentFilter.of(rule, declared, opcode);
        filter(arguments);
        if (opcode != Opcodes.INVOKESTATIC && arguments.filters(0)) {
            // The receiver may no longer be of the class that the call named.
            boolean ofInterface = TypeResolver.library(declared.owner())
                    .filter(Class::isInterface)
                    .isPresent();
            super.visitMethodInsn(
                    ofInterface ? Opcodes.INVOKEINTERFACE : Opcodes.INVOKEVIRTUAL,
                    declared.owner(),
                    method.name(),
                    method.descriptor(),
                    ofInterface);
        } else {
            super.visitMethodInsn(opcode, method.owner(), method.name(), method.descriptor(), isInterface);
        }
    }

    private void filter(ArgumentFilter arguments) {
        addedLocals = Math.max(addedLocals, arguments.write(getDelegate(), ownLocals));
    }

    private void trapUnlessAllowed(GuardPolicy.Ruling ruling) {
        if (!ruling.letsPass()) {
            Advice advice = ruling.rule() instanceof Rule.Forbid forbid ? forbid.advice() : Advice.SUBCLASS;
            super.visitLdcInsn(ruling.declared().label());
            super.visitLdcInsn(advice.key());
            super.visitMethodInsn(
                    Opcodes.INVOKESTATIC, TRAP, "forbid", "(Ljava/lang/String;Ljava/lang/String;)V", false);
        }
    }

    private void checkBootstrap(Handle bootstrap) {
        String label = member(bootstrap).label();
        if (!bootstrap.getOwner().startsWith("java/lang/") || !BOOTSTRAPS.contains(label)) {
            trap("bootstrapMethod", member(bootstrap));
        }
    }

    private void checkConstant(Object value) {
        if (value instanceof Handle handle && !isPlain(handle)) {
            trap("methodHandle", member(handle));
        } else if (value instanceof Type type
                && type.getSort() == Type.OBJECT
                && policy.isOfTheTests(type.getInternalName())) {
            trapUnlessAllowed(policy.on(new Member(type.getInternalName(), "class", "")));
        } else if (value instanceof ConstantDynamic computed) {
            checkBootstrap(computed.getBootstrapMethod());
            for (int i = 0; i < computed.getBootstrapMethodArgumentCount(); i++) {
                checkConstant(computed.getBootstrapMethodArgument(i));
            }
        }
    }

    /** Tells whether the guard would leave a call to this member as it is. */
    private boolean isPlain(Handle handle) {
        Member member = member(handle);
        return policy.on(member).letsPass() && policy.nameOf(member).equals(member.name());
    }

    private static Member member(Handle handle) {
        return new Member(handle.getOwner(), handle.getName(), handle.getDesc());
    }
}
