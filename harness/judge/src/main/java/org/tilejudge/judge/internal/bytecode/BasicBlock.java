package org.tilejudge.judge.internal.bytecode;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;

/**
 * Instructions that run one after another, unless one throws.
 *
 * @param isEntered whether it begins the method or a handler
 * @param returnsOrLoops whether it leaves the method or jumps back
 */
record BasicBlock(List<AbstractInsnNode> instructions, boolean isEntered, boolean returnsOrLoops) {

    static List<BasicBlock> of(MethodNode method, boolean endAtLines) {
        Set<LabelNode> handlers = new HashSet<>();
        method.tryCatchBlocks.forEach(handler -> handlers.add(handler.handler));
        Set<LabelNode> targets = new HashSet<>(handlers);
        method.instructions.forEach(instruction -> targets.addAll(targets(instruction)));
        List<BasicBlock> blocks = new ArrayList<>();
        Set<LabelNode> passed = new HashSet<>();
        List<AbstractInsnNode> open = new ArrayList<>();
        boolean entered = true;
        for (AbstractInsnNode node : method.instructions) {
            boolean ends;
            if (node instanceof LabelNode label) {
                passed.add(label);
                ends = targets.contains(label);
            } else if (node.getOpcode() < 0) {
                ends = endAtLines && node instanceof LineNumberNode;
            } else {
                open.add(node);
                ends = leaves(node) || !targets(node).isEmpty();
            }
            if (ends && !open.isEmpty()) {
                blocks.add(new BasicBlock(
                        List.copyOf(open), entered, leaves(node) || !Collections.disjoint(passed, targets(node))));
                open.clear();
                entered = false;
            }
            entered |= handlers.contains(node);
        }
        return blocks;
    }

    boolean calls() {
        return instructions.stream().anyMatch(MethodInsnNode.class::isInstance);
    }

    static boolean returns(AbstractInsnNode instruction) {
        return instruction.getOpcode() >= Opcodes.IRETURN && instruction.getOpcode() <= Opcodes.RETURN;
    }

    private static boolean leaves(AbstractInsnNode instruction) {
        return returns(instruction)
                || instruction.getOpcode() == Opcodes.ATHROW
                || instruction.getOpcode() == Opcodes.RET;
    }

    private static List<LabelNode> targets(AbstractInsnNode instruction) {
        if (instruction instanceof JumpInsnNode jump) {
            return List.of(jump.label);
        }
        if (instruction instanceof TableSwitchInsnNode table) {
            return Stream.concat(table.labels.stream(), Stream.of(table.dflt)).toList();
        }
        if (instruction instanceof LookupSwitchInsnNode lookup) {
            return Stream.concat(lookup.labels.stream(), Stream.of(lookup.dflt)).toList();
        }
        return List.of();
    }
}
