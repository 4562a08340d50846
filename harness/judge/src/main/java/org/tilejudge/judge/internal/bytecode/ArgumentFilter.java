package org.tilejudge.judge.internal.bytecode;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.tilejudge.support.BundledFiles;

/**
 * Writes the code that passes a call's arguments through a method of the gate, which is how a constructor is guarded
 * too. An argument goes through the overload that takes its type, if there is one, but a string only as the first
 * argument. An overload for the first argument may also take the second.
 *
 * @param arguments the types on the stack, the receiver's first if there is one
 */
record ArgumentFilter(Rule.Filter rule, List<Type> arguments) {

    private static final Type STRING = Type.getType(String.class);
    private static final Map<String, ClassOutline> GATES = new ConcurrentHashMap<>();

    /** Returns the filter for a call of a member, given with the class that declares it. */
    static ArgumentFilter of(Rule.Filter rule, Member declared, int opcode) {
        List<Type> arguments = new ArrayList<>(List.of(Type.getArgumentTypes(declared.descriptor())));
        if (opcode != Opcodes.INVOKESTATIC && !declared.isConstructor()) {
            arguments.add(0, Type.getObjectType(declared.owner()));
        }
        return new ArgumentFilter(rule, arguments);
    }

    boolean filters(int index) {
        return overload(index).isPresent();
    }

    /** Writes the code, which keeps arguments in local variables from this one on. Returns how many it needs. */
    int write(MethodVisitor code, int firstLocal) {
        int first = 0;
        while (first < arguments.size() && !filters(first)) {
            first++;
        }
        int[] locals = new int[arguments.size()];
        int next = firstLocal;
        for (int index = arguments.size() - 1; index > first; index--) {
            locals[index] = next;
            code.visitVarInsn(arguments.get(index).getOpcode(Opcodes.ISTORE), next);
            next += arguments.get(index).getSize();
        }
        for (int index = first; index < arguments.size(); index++) {
            if (index > first) {
                code.visitVarInsn(arguments.get(index).getOpcode(Opcodes.ILOAD), locals[index]);
            }
            Optional<String> overload = overload(index);
            if (overload.isPresent()) {
                if (Type.getArgumentCount(overload.get()) > 1) {
                    code.visitVarInsn(arguments.get(1).getOpcode(Opcodes.ILOAD), locals[1]);
                }
                code.visitMethodInsn(Opcodes.INVOKESTATIC, rule.gate(), rule.method(), overload.get(), false);
            }
        }
        return next - firstLocal;
    }

    private Optional<String> overload(int index) {
        Type type = arguments.get(index);
        if (index > 0 && type.equals(STRING)) {
            return Optional.empty();
        }
        ClassOutline gate = GATES.computeIfAbsent(
                rule.gate(), name -> new ClassOutline(new ClassReader(BundledFiles.read(name + ".class"))));
        Stream<String> withNext = index == 0 && arguments.size() > 1
                ? Stream.of(Type.getMethodDescriptor(type, type, arguments.get(1)))
                : Stream.empty();
        return Stream.concat(withNext, Stream.of(Type.getMethodDescriptor(type, type)))
                .filter(descriptor -> gate.accessBySignature.containsKey(
                        new Member(rule.gate(), rule.method(), descriptor).signature()))
                .findFirst();
    }
}
