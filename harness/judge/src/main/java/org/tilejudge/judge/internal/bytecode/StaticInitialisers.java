package org.tilejudge.judge.internal.bytecode;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * Lets a program's classes serve more than one test, which saves compiling them to machine code each time.
 *
 * <p>A plain static initialiser does no more than spell values out: no loop, no input, no other class's state. Then it
 * makes no difference, to the result or to the time, whether it runs again. Each initialiser is made to report its
 * start, and a plain one its end too. The worker keeps the classes only if all that have started have ended, and a test
 * has left their statics as they were. So a library's class that no test touches is no obstacle.
 */
public final class StaticInitialisers implements Opcodes {

    private static final String HOOKS = AllowList.GATE + "InitialiserHooks";
    private static final String INITIALISER = "<clinit>";
    private static final String MOVE = "org/tilejudge/api/Move";

    /** An enum's initialiser calls its constructor, which for a constant with a body calls another. */
    private static final int MOST_NESTED_CALLS = 3;

    private static final Pattern HARMLESS_CALL = Pattern.compile("java/lang/Enum\\.<init>|\\[.*\\.clone"
            + "|java/lang/Class\\.desiredAssertionStatus|java/util/(List|Set|Map)\\.of"
            + "|java/lang/(Boolean|Character|Integer|Long|Double)\\.valueOf"
            + "|org/tilejudge/api/(Move\\.(values|ordinal)|Board\\.(of|parse))|"
            + AllowList.GATE + "SearchHooks\\..*");

    private final Map<String, ClassNode> classes = new TreeMap<>();

    private StaticInitialisers(Map<String, ByteBuffer> classFiles) {
        for (ByteBuffer file : classFiles.values()) {
            ClassNode type = ClassFiles.read(file);
            classes.put(type.name, type);
        }
    }

    /** Returns the classes with their initialisers hooked, unless one of them can't be. */
    public static Optional<Map<String, ByteBuffer>> hooked(Map<String, ByteBuffer> classFiles) {
        // The JDK keeps a bundle for as long as its loader lives.
        if (ClassFiles.namesIn(classFiles).contains(ResourceBundle.class.getName())) {
            return Optional.empty();
        }
        StaticInitialisers program = new StaticInitialisers(classFiles);
        if (!program.classes.values().stream().allMatch(program::canBeHooked)) {
            return Optional.empty();
        }
        Map<String, ByteBuffer> hooked = new TreeMap<>(classFiles);
        try {
            program.classes.values().stream()
                    .filter(type -> initialiser(type).isPresent() || hasVariables(type))
                    .forEach(type -> hooked.put(type.name.replace('/', '.'), program.hooked(type)));
        } catch (MethodTooLargeException | ClassTooLargeException e) {
            return Optional.empty();
        }
        return Optional.of(hooked);
    }

    private boolean canBeHooked(ClassNode type) {
        if (initialiser(type).isEmpty() && !hasVariables(type)) {
            return true;
        }
        // An older class file can't name a class as a constant, and adding an initialiser changes a serialVersionUID.
        return (type.version & 0xFFFF) >= V1_5 && (initialiser(type).isPresent() || !maySerialise(type));
    }

    private boolean isPlain(MethodNode method, ClassNode initialised, int depth) {
        // Only the compiler's class for a switch over an enum has handlers, which lie behind what they guard.
        boolean handlersLeadOn = method.tryCatchBlocks.stream()
                .allMatch(block -> (initialised.access & ACC_SYNTHETIC) != 0
                        && method.instructions.indexOf(block.handler) >= method.instructions.indexOf(block.end));
        return handlersLeadOn
                && (method.access & ACC_NATIVE) == 0
                && Arrays.stream(method.instructions.toArray())
                        .allMatch(step -> isPlain(step, method, initialised, depth));
    }

    private boolean isPlain(AbstractInsnNode step, MethodNode method, ClassNode initialised, int depth) {
        if (step instanceof JumpInsnNode jump) {
            return step.getOpcode() != JSR
                    && method.instructions.indexOf(jump.label) > method.instructions.indexOf(jump);
        }
        if (step instanceof FieldInsnNode field) {
            return step.getOpcode() == PUTFIELD
                    || (step.getOpcode() != GETFIELD && isDeclaredBy(initialised, field))
                    || (step.getOpcode() == GETSTATIC && isOfAnEnum(field));
        }
        if (step instanceof MethodInsnNode call) {
            return isPlain(call, initialised, depth);
        }
        // A set or a map would call the hashCode of any other object.
        if (step.getOpcode() == NEW) {
            ClassNode made = classes.get(((TypeInsnNode) step).desc);
            return made != null && (made.access & ACC_ENUM) != 0;
        }
        return step instanceof LdcInsnNode constant
                ? !(constant.cst instanceof ConstantDynamic)
                : !Set.of(INVOKEDYNAMIC, TABLESWITCH, LOOKUPSWITCH, RET).contains(step.getOpcode());
    }

    private boolean isPlain(MethodInsnNode call, ClassNode initialised, int depth) {
        ClassNode owner = classes.get(call.owner);
        if (owner == null) {
            return HARMLESS_CALL.matcher(call.owner + "." + call.name).matches();
        }
        if (call.getOpcode() == INVOKEVIRTUAL || call.getOpcode() == INVOKEINTERFACE) {
            return isEnum(owner) && (call.name + call.desc).equals("ordinal()I");
        }
        return depth < MOST_NESTED_CALLS
                && owner.methods.stream()
                        .anyMatch(called -> called.name.equals(call.name)
                                && called.desc.equals(call.desc)
                                && isPlain(called, initialised, depth + 1));
    }

    /** An enum's constants and their list, which are the same whenever they are read. */
    private boolean isOfAnEnum(FieldInsnNode read) {
        ClassNode owner = classes.get(read.owner);
        return owner == null
                ? read.owner.equals(MOVE)
                : isEnum(owner)
                        && owner.fields.stream()
                                .anyMatch(field -> field.name.equals(read.name)
                                        && (field.access & ACC_FINAL) != 0
                                        && (field.access & (ACC_ENUM | ACC_SYNTHETIC)) != 0);
    }

    private boolean maySerialise(ClassNode type) {
        return !type.superName.equals("java/lang/Object")
                || type.interfaces.stream()
                        .anyMatch(name -> !name.matches(
                                "org/tilejudge/api/.*|java/lang/(Comparable|Runnable)|java/util/Comparator"));
    }

    private static boolean isDeclaredBy(ClassNode type, FieldInsnNode use) {
        return use.owner.equals(type.name)
                && type.fields.stream().anyMatch(field -> field.name.equals(use.name) && field.desc.equals(use.desc));
    }

    private static boolean isEnum(ClassNode type) {
        return "java/lang/Enum".equals(type.superName);
    }

    private static boolean hasVariables(ClassNode type) {
        return type.fields.stream().anyMatch(field -> (field.access & ACC_STATIC) != 0 && !isConstant(field));
    }

    private static boolean isConstant(FieldNode field) {
        return (field.access & ACC_FINAL) != 0 && field.value != null;
    }

    private static Optional<MethodNode> initialiser(ClassNode type) {
        return type.methods.stream()
                .filter(method -> method.name.equals(INITIALISER))
                .findFirst();
    }

    private ByteBuffer hooked(ClassNode type) {
        MethodNode initialiser = initialiser(type).orElseGet(() -> {
            MethodNode empty = new MethodNode(ACC_STATIC, INITIALISER, "()V", null, null);
            empty.instructions.add(new InsnNode(RETURN));
            type.methods.add(empty);
            return empty;
        });
        boolean isPlain = isPlain(initialiser, type, 0);
        for (AbstractInsnNode step : initialiser.instructions.toArray()) {
            if (isPlain && step.getOpcode() == RETURN) {
                initialiser.instructions.insertBefore(step, call("ended", type));
            }
        }
        initialiser.instructions.insert(call("begun", type));
        initialiser.maxStack++;
        return ClassFiles.write(type);
    }

    private static InsnList call(String hook, ClassNode type) {
        InsnList call = new InsnList();
        call.add(new LdcInsnNode(Type.getObjectType(type.name)));
        call.add(new MethodInsnNode(INVOKESTATIC, HOOKS, hook, "(Ljava/lang/Class;)V"));
        return call;
    }
}
