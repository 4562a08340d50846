package org.tilejudge.judge.internal.bytecode;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;
import org.tilejudge.worker.wire.CollectionCall;

/** Puts the search hooks into one method. They add no branch and leave the stack as it was, so the frames stay true. */
final class HookWriter {

    private static final String HOOKS = AllowList.GATE + "SearchHooks";
    private static final String OBJECT = "java/lang/Object";
    private static final List<Type> QUEUED = List.of(Type.INT_TYPE, Type.LONG_TYPE, Type.getObjectType(OBJECT));
    private static final Set<String> NO_ESTIMATES = Set.of("hashCode", "compare", "compareTo", "size");
    private static final Map<Integer, Integer> TO_DOUBLE = Map.of(
            Type.INT,
            Opcodes.I2D,
            Type.SHORT,
            Opcodes.I2D,
            Type.BYTE,
            Opcodes.I2D,
            Type.LONG,
            Opcodes.L2D,
            Type.FLOAT,
            Opcodes.F2D,
            Type.DOUBLE,
            Opcodes.NOP);
    private static final Map<Integer, String> BOXES = Map.of(
            Type.BOOLEAN,
            "Boolean",
            Type.CHAR,
            "Character",
            Type.BYTE,
            "Byte",
            Type.SHORT,
            "Short",
            Type.INT,
            "Integer",
            Type.LONG,
            "Long",
            Type.FLOAT,
            "Float",
            Type.DOUBLE,
            "Double");

    private final ClassNode type;
    private final MethodNode method;
    private final List<HookedClasses.Site> sites;
    private final InsnList code;
    private final List<AbstractInsnNode> original;

    /** Adds each hook's place to the sites. */
    HookWriter(ClassNode type, MethodNode method, List<HookedClasses.Site> sites) {
        this.type = type;
        this.method = method;
        this.sites = sites;
        this.code = method.instructions;
        this.original = List.of(code.toArray());
    }

    void write(List<AbstractInsnNode> recursiveCalls) {
        // A bridge only passes its arguments on.
        boolean isPlain =
                !method.name.startsWith("<") && (method.access & Opcodes.ACC_BRIDGE) == 0 && !original.isEmpty();
        if (isPlain && !recursiveCalls.isEmpty()) {
            hookRecursion(recursiveCalls);
        } else if (isPlain && !NO_ESTIMATES.contains(method.name)) {
            hookResult();
        }
        int line = 0;
        for (AbstractInsnNode instruction : original) {
            line = instruction instanceof LineNumberNode number ? number.line : line;
            if (instruction instanceof MethodInsnNode call) {
                int at = line;
                CollectionMethods.of(new Member(call.owner, call.name, call.desc))
                        .ifPresent(kind -> hookCall(call, kind, site(at, call.name)));
            } else if (!method.name.equals("<clinit>")) {
                // Tables that are spelled out there would leave no room for the hooks.
                hookArray(instruction, line);
            }
        }
    }

    private void hookArray(AbstractInsnNode instruction, int line) {
        String parameters = "L" + OBJECT + ";I";
        for (Type element : QUEUED) {
            if (instruction.getOpcode() == element.getOpcode(Opcodes.IALOAD)) {
                code.insertBefore(
                        instruction, hook(only(new InsnNode(Opcodes.DUP2)), site(line, "[]"), "loading", parameters));
            } else if (instruction.getOpcode() == element.getOpcode(Opcodes.IASTORE)) {
                InsnList before = only(new VarInsnNode(element.getOpcode(Opcodes.ISTORE), method.maxLocals));
                before.add(new InsnNode(Opcodes.DUP2));
                before.add(new VarInsnNode(element.getOpcode(Opcodes.ILOAD), method.maxLocals));
                code.insertBefore(instruction, before);
                code.insert(instruction, hook(new InsnList(), site(line, "[]"), "stored", parameters));
            }
        }
    }

    private void hookRecursion(List<AbstractInsnNode> calls) {
        int site = site(lineOf(calls.get(0)), method.name);
        code.insert(hook(given(), site, "entered", "[L" + OBJECT + ";"));
        List<Integer> positions = calls.stream().map(original::indexOf).toList();
        for (int index = 0; index < original.size(); index++) {
            AbstractInsnNode instruction = original.get(index);
            int end = index;
            int start = instruction instanceof JumpInsnNode jump ? original.indexOf(jump.label) : end;
            if (BasicBlock.returns(instruction)) {
                code.insertBefore(instruction, hook(new InsnList(), site, "left", ""));
            } else if (positions.stream().anyMatch(call -> start < call && call < end)) {
                code.insertBefore(instruction, hook(new InsnList(), site, "looped", ""));
            }
        }
    }

    private void hookResult() {
        Type result = Type.getReturnType(method.desc);
        Integer conversion = TO_DOUBLE.get(result.getSort());
        if (conversion == null) {
            return;
        }
        int site = site(0, method.name);
        for (AbstractInsnNode instruction : original) {
            if (BasicBlock.returns(instruction)) {
                InsnList values = new InsnList();
                values.add(new InsnNode(result.getSize() == 2 ? Opcodes.DUP2 : Opcodes.DUP));
                values.add(new InsnNode(conversion));
                values.add(given());
                code.insertBefore(instruction, hook(values, site, "returned", "D[L" + OBJECT + ";"));
                sites.set(site, new HookedClasses.Site(file(), lineOf(instruction), method.name));
            }
        }
    }

    /** The receiver and the arguments wait in spare variables until the call has returned. */
    @SuppressWarnings("EnumOrdinal") // The worker is of the same build.
    private void hookCall(MethodInsnNode call, CollectionCall kind, int site) {
        boolean isStatic = call.getOpcode() == Opcodes.INVOKESTATIC;
        boolean hasReceiver = !isStatic || CollectionMethods.isUtility(new Member(call.owner, call.name, call.desc));
        List<Type> operands = new ArrayList<>(isStatic ? List.of() : List.of(Type.getObjectType(OBJECT)));
        operands.addAll(List.of(Type.getArgumentTypes(call.desc)));
        InsnList before = new InsnList();
        List<AbstractInsnNode> objects =
                new ArrayList<>(hasReceiver ? List.of() : List.of(new InsnNode(Opcodes.ACONST_NULL)));
        int slot = method.maxLocals;
        for (Type operand : operands) {
            before.insert(new VarInsnNode(operand.getOpcode(Opcodes.ISTORE), slot));
            before.add(new VarInsnNode(operand.getOpcode(Opcodes.ILOAD), slot));
            if (CollectionMethods.isObject(operand)) {
                objects.add(new VarInsnNode(Opcodes.ALOAD, slot));
            }
            slot += operand.getSize();
        }
        objects.add(new InsnNode(Opcodes.ACONST_NULL));
        Type result = Type.getReturnType(call.desc);
        InsnList after = new InsnList();
        after.add(new InsnNode(
                result.getSize() == 0 ? Opcodes.ACONST_NULL : result.getSize() == 2 ? Opcodes.DUP2 : Opcodes.DUP));
        box(result, after);
        objects.subList(0, 2).forEach(after::add);
        after.add(new LdcInsnNode(kind.ordinal()));
        code.insertBefore(call, before);
        code.insert(call, hook(after, site, "called", ("L" + OBJECT + ";").repeat(3) + "I"));
    }

    /** Returns code that makes an array of the method's arguments, its object and its class. */
    private InsnList given() {
        boolean isStatic = (method.access & Opcodes.ACC_STATIC) != 0;
        List<InsnList> values = new ArrayList<>();
        int slot = isStatic ? 0 : 1;
        for (Type parameter : Type.getArgumentTypes(method.desc)) {
            InsnList value = only(new VarInsnNode(parameter.getOpcode(Opcodes.ILOAD), slot));
            box(parameter, value);
            values.add(value);
            slot += parameter.getSize();
        }
        if (!isStatic) {
            values.add(only(new VarInsnNode(Opcodes.ALOAD, 0)));
        }
        values.add(only(new LdcInsnNode(Type.getObjectType(type.name))));
        InsnList array = only(new LdcInsnNode(values.size()));
        array.add(new TypeInsnNode(Opcodes.ANEWARRAY, OBJECT));
        for (int index = 0; index < values.size(); index++) {
            array.add(new InsnNode(Opcodes.DUP));
            array.add(new LdcInsnNode(index));
            array.add(values.get(index));
            array.add(new InsnNode(Opcodes.AASTORE));
        }
        return array;
    }

    private static void box(Type value, InsnList code) {
        String box = BOXES.get(value.getSort());
        if (box != null) {
            code.add(StepWriter.call(
                    "java/lang/" + box, "valueOf", "(" + value.getDescriptor() + ")Ljava/lang/" + box + ";"));
        }
    }

    private static InsnList hook(InsnList arguments, int site, String name, String parameters) {
        arguments.add(new LdcInsnNode(site));
        arguments.add(StepWriter.call(HOOKS, name, "(" + parameters + "I)V"));
        return arguments;
    }

    private static InsnList only(AbstractInsnNode instruction) {
        InsnList code = new InsnList();
        code.add(instruction);
        return code;
    }

    private int site(int line, String name) {
        sites.add(new HookedClasses.Site(file(), line, name));
        return sites.size() - 1;
    }

    private String file() {
        return type.name.substring(0, type.name.lastIndexOf('/') + 1) + requireNonNullElse(type.sourceFile, "");
    }

    private static int lineOf(AbstractInsnNode instruction) {
        for (AbstractInsnNode before = instruction; before != null; before = before.getPrevious()) {
            if (before instanceof LineNumberNode number) {
                return number.line;
            }
        }
        return 0;
    }
}
