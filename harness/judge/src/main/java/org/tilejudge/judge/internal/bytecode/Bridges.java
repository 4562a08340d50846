package org.tilejudge.judge.internal.bytecode;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Turns a method reference into a method with the plain call in it, which the guard can treat like any other. */
final class Bridges {

    private final String host;
    private final boolean isInterface;
    private final String prefix;
    private final List<Bridge> bridges = new ArrayList<>();

    private record Bridge(Handle own, Handle target, int line) {}

    /** Takes the class that gets the methods, and how their names start. */
    Bridges(String host, int access, String prefix) {
        this.host = host;
        this.isInterface = (access & Opcodes.ACC_INTERFACE) != 0;
        this.prefix = prefix;
    }

    /** Returns a static method that stands for {@code target} in a lambda that captures these values. */
    Handle to(Handle target, Type[] captured, int line) {
        List<Type> parameters = new ArrayList<>(List.of(Type.getArgumentTypes(target.getDesc())));
        Type result = Type.getReturnType(target.getDesc());
        if (target.getTag() == Opcodes.H_NEWINVOKESPECIAL) {
            result = Type.getObjectType(target.getOwner());
        } else if (target.getTag() != Opcodes.H_INVOKESTATIC) {
            // A captured receiver's type must match exactly.
            parameters.add(0, captured.length > 0 ? captured[0] : Type.getObjectType(target.getOwner()));
        }
        String descriptor = Type.getMethodDescriptor(result, parameters.toArray(new Type[0]));

        Handle own = new Handle(Opcodes.H_INVOKESTATIC, host, prefix + bridges.size(), descriptor, isInterface);
        bridges.add(new Bridge(own, target, line));
        return own;
    }

    void writeTo(ClassVisitor guard) {
        for (Bridge bridge : bridges) {
            int access = Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC;
            write(
                    bridge,
                    guard.visitMethod(
                            access, bridge.own().getName(), bridge.own().getDesc(), null, null));
        }
    }

    private static void write(Bridge bridge, MethodVisitor code) {
        Handle target = bridge.target();
        Label start = new Label();
        code.visitCode();
        code.visitLabel(start);
        code.visitLineNumber(bridge.line(), start);
        if (target.getTag() == Opcodes.H_NEWINVOKESPECIAL) {
            code.visitTypeInsn(Opcodes.NEW, target.getOwner());
            code.visitInsn(Opcodes.DUP);
        }
        int slots = 0;
        for (Type parameter : Type.getArgumentTypes(bridge.own().getDesc())) {
            code.visitVarInsn(parameter.getOpcode(Opcodes.ILOAD), slots);
            slots += parameter.getSize();
        }
        int opcode = switch (target.getTag()) {
            case Opcodes.H_INVOKESTATIC -> Opcodes.INVOKESTATIC;
            case Opcodes.H_INVOKEINTERFACE -> Opcodes.INVOKEINTERFACE;
            case Opcodes.H_INVOKEVIRTUAL -> Opcodes.INVOKEVIRTUAL;
            default -> Opcodes.INVOKESPECIAL;
        };
        code.visitMethodInsn(opcode, target.getOwner(), target.getName(), target.getDesc(), target.isInterface());
        code.visitInsn(Type.getReturnType(bridge.own().getDesc()).getOpcode(Opcodes.IRETURN));
        code.visitMaxs(slots + 2, slots);
        code.visitEnd();
    }
}
