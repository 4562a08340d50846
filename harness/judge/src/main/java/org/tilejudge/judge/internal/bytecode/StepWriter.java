package org.tilejudge.judge.internal.bytecode;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Puts the step counter's calls into a method. What it adds leaves the stack as it was, so the frames stay true. */
final class StepWriter {

    static final String STEPS = "org/tilejudge/worker/steps/";
    static final String FUEL = STEPS + "Fuel";

    private final Grain grain;
    private final IntrinsicCopies twins;

    /** Whose code it is, and so where blocks end. */
    enum Grain {
        /** The JDK's or the API's. */
        LIBRARY,
        /** The submission's, with a block for each line, so that steps are put on the right one. */
        LINES,
        /** The submission's, where a method has no room for that. */
        BLOCKS
    }

    StepWriter(Grain grain, IntrinsicCopies twins) {
        this.grain = grain;
        this.twins = twins;
    }

    static MethodInsnNode call(String owner, String name, String descriptor) {
        return new MethodInsnNode(Opcodes.INVOKESTATIC, owner, name, descriptor, false);
    }

    void rewrite(MethodNode method) {
        for (BasicBlock block : BasicBlock.of(method, grain == Grain.LINES)) {

            InsnList charge = new InsnList();
            int steps = block.instructions().size();
            charge.add(
                    steps <= Short.MAX_VALUE
                            ? new IntInsnNode(steps <= Byte.MAX_VALUE ? Opcodes.BIPUSH : Opcodes.SIPUSH, steps)
                            : new LdcInsnNode(steps));
            charge.add(call(FUEL, charger(block), "(I)V"));
            AbstractInsnNode first = block.instructions().get(0);
            // A frame names an object under construction by the label before its NEW.
            if (first.getOpcode() == Opcodes.NEW) {
                method.instructions.insert(first, charge);
            } else {
                method.instructions.insertBefore(first, charge);
            }
            block.instructions().forEach(instruction -> rewrite(instruction, method.instructions));
        }
        method.maxStack += 1;
    }

    /** Looking at the fuel keeps the JIT compiler from holding values in registers, so plain arithmetic doesn't. */
    private String charger(BasicBlock block) {
        if (grain == Grain.LIBRARY) {
            return block.returnsOrLoops() ? "check" : "burn";
        }
        return block.isEntered() || block.returnsOrLoops() || block.calls() ? "own" : "burn";
    }

    private void rewrite(AbstractInsnNode instruction, InsnList code) {
        int opcode = instruction.getOpcode();
        if (opcode == Opcodes.NEWARRAY || opcode == Opcodes.ANEWARRAY) {
            code.insertBefore(instruction, withTop(FUEL, "elements", "(I)V"));
        } else if (opcode == Opcodes.MULTIANEWARRAY) {
            code.insert(instruction, withTop(FUEL, "allocated", "(Ljava/lang/Object;)V"));
        } else if (instruction instanceof MethodInsnNode call) {
            rewriteCall(call, code);
        } else if (instruction instanceof InvokeDynamicInsnNode site) {
            twins.redirect(site);
        } else if (grain == Grain.LINES
                && instruction instanceof LdcInsnNode constant
                && constant.cst instanceof String) {
            code.insert(instruction, withTop(FUEL, "constant", "(Ljava/lang/String;)V"));
        }
    }

    private void rewriteCall(MethodInsnNode call, InsnList code) {
        String owner = call.owner.startsWith("[") ? "[]" : call.owner;
        boolean hashes =
                call.name.equals("hashCode") && call.desc.equals("()I") && call.getOpcode() != Opcodes.INVOKESTATIC;
        switch (hashes ? "java/lang/System.identityHashCode" : owner + "." + call.name) {
            case "java/lang/System.arraycopy", "java/lang/reflect/Array.newArray" ->
                code.insertBefore(call, withTop(FUEL, "elements", "(I)V"));
            case "java/lang/reflect/Array.multiNewArray" ->
                code.insert(call, withTop(FUEL, "allocated", "(Ljava/lang/Object;)V"));
            case "[].clone" -> code.insert(call, withTop(FUEL, "cloned", "(Ljava/lang/Object;)V"));
            case "java/lang/System.identityHashCode" ->
                code.insertBefore(call, withTop(STEPS + "Identities", "prime", "(Ljava/lang/Object;)V"));
            default -> twins.redirect(call);
        }
    }

    /** Returns a call that gets a copy of the top of the stack. */
    private static InsnList withTop(String owner, String name, String descriptor) {
        InsnList code = new InsnList();
        code.add(new InsnNode(Opcodes.DUP));
        code.add(call(owner, name, descriptor));
        return code;
    }
}
