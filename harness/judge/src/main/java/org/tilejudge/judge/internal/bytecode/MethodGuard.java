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
    /** The classes whose stand-in has been allocated and not yet constructed. */
    private final List<String> standingIn = new ArrayList<>();

    private int line;

    MethodGuard(MethodVisitor next, GuardPolicy policy, Bridges bridges) {
        super(Opcodes.ASM9, next);
        this.policy = policy;
        this.bridges = bridges;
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
        String actual = opcode == Opcodes.NEW ? standInFor(type) : type;
        if (!actual.equals(type)) {
            standingIn.add(type);
        }
        super.visitTypeInsn(opcode, actual);
    }

    @Override
    public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
        Member method = new Member(owner, name, descriptor);
        GuardPolicy.Ruling ruling = policy.on(method);
        if (method.isConstructor()) {
            construct(method, ruling);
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
        super.visitMaxs(stack + TRAP_STACK, locals);
    }

    private void construct(Member constructor, GuardPolicy.Ruling ruling) {
        boolean standsIn = standingIn.remove(constructor.owner());
        if (!(standsIn && ruling.rule() instanceof Rule.Redirect)) {
            trapUnlessAllowed(ruling);
        }
        if (asksForStack(constructor)) {
            super.visitMethodInsn(Opcodes.INVOKESTATIC, TRAP, "stackSize", "(J)J", false);
        }
        String owner = standsIn ? standInFor(constructor.owner()) : constructor.owner();
        super.visitMethodInsn(Opcodes.INVOKESPECIAL, owner, constructor.name(), constructor.descriptor(), false);
    }

    /**
     * Which constructor follows isn't known at the allocation. Any but the redirected one is trapped before it links.
     */
    private String standInFor(String type) {
        Member onDescriptor = new Member(type, Member.CONSTRUCTOR, "(Ljava/io/FileDescriptor;)V");
        return type.startsWith("java/io/") && policy.on(onDescriptor).rule() instanceof Rule.Redirect redirect
                ? redirect.gate()
                : type;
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
        return policy.on(member).letsPass()
                && !asksForStack(member)
                && policy.nameOf(member).equals(member.name());
    }

    private static boolean asksForStack(Member member) {
        return member.isConstructor()
                && member.owner().equals("java/lang/Thread")
                && member.descriptor().endsWith("J)V");
    }

    private static Member member(Handle handle) {
        return new Member(handle.getOwner(), handle.getName(), handle.getDesc());
    }
}
