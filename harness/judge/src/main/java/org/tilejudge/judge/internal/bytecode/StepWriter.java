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
    static final String COUNTER = STEPS + "StepCounter";

    private final Grain grain;
    private final IntrinsicCopies copies;

    /** How finely code is cut into blocks, which depends on whose code it is. */
    enum Grain {
        /** The JDK's or the API's. */
        LIBRARY,
        /** The submission's, with a block for each line, so that steps are put on the right one. */
        LINES,
        /** The submission's, where a method has no room for that. */
        BLOCKS
    }

    StepWriter(Grain grain, IntrinsicCopies copies) {
        this.grain = grain;
        this.copies = copies;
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
            charge.add(call(COUNTER, chargeMethod(block), "(I)V"));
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

    /** Checking the steps left keeps the JIT compiler from holding values in registers, so plain arithmetic doesn't. */
    private String chargeMethod(BasicBlock block) {
        if (grain == Grain.LIBRARY) {
            return block.returnsOrLoops() ? "chargeAndCheck" : "charge";
        }
        return block.isEntered() || block.returnsOrLoops() || block.calls() ? "chargeSubmission" : "charge";
    }

    private void rewrite(AbstractInsnNode instruction, InsnList code) {
        int opcode = instruction.getOpcode();
        if (opcode == Opcodes.NEWARRAY || opcode == Opcodes.ANEWARRAY) {
            code.insertBefore(instruction, withTop(COUNTER, "elements", "(I)V"));
        } else if (opcode == Opcodes.MULTIANEWARRAY) {
            code.insert(instruction, withTop(COUNTER, "allocated", "(Ljava/lang/Object;)V"));
        } else if (instruction instanceof MethodInsnNode call) {
            rewriteCall(call, code);
        } else if (instruction instanceof InvokeDynamicInsnNode site) {
            copies.redirect(site);
        } else if (grain == Grain.LINES
                && instruction instanceof LdcInsnNode constant
                && constant.cst instanceof String) {
            code.insert(instruction, withTop(COUNTER, "constant", "(Ljava/lang/String;)V"));
        }
    }

    private void rewriteCall(MethodInsnNode call, InsnList code) {
        String owner = call.owner.startsWith("[") ? "[]" : call.owner;
        boolean hashes =
                call.name.equals("hashCode") && call.desc.equals("()I") && call.getOpcode() != Opcodes.INVOKESTATIC;
        switch (hashes ? "java/lang/System.identityHashCode" : owner + "." + call.name) {
            case "java/lang/System.arraycopy", "java/lang/reflect/Array.newArray" ->
                code.insertBefore(call, withTop(COUNTER, "elements", "(I)V"));
            case "java/lang/reflect/Array.multiNewArray" ->
                code.insert(call, withTop(COUNTER, "allocated", "(Ljava/lang/Object;)V"));
            case "[].clone" -> code.insert(call, withTop(COUNTER, "cloned", "(Ljava/lang/Object;)V"));
            case "java/lang/System.identityHashCode" ->
                code.insertBefore(call, withTop(STEPS + "IdentityHashes", "assignHash", "(Ljava/lang/Object;)V"));
            default -> copies.redirect(call);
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
