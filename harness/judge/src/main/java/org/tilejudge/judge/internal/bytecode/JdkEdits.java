package org.tilejudge.judge.internal.bytecode;

import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * The edits to a counting JDK that aren't counting: pauses in the count, fixed random seeds, and the fields and hints
 * that the counter needs.
 */
final class JdkEdits {

    private static final String FIXED_SEEDS = StepWriter.STEPS + "FixedSeeds";
    private static final String RAW_ACCESS = StepWriter.STEPS + "RawAccess";
    private static final String THREAD_STEPS = "L" + StepWriter.STEPS + "ThreadSteps;";
    private static final String THREAD = "java/lang/Thread";
    private static final String UNSAFE = "jdk/internal/misc/Unsafe";
    private static final String HINTS = "Ljdk/internal/vm/annotation/";

    /**
     * Where the JVM calls in to load or link, where method handles rebuild themselves on the way, and where files
     * borrow buffers from caches that are laid out differently in each JVM.
     */
    private static final Map<String, Pattern> PAUSED = Map.of(
            "java/lang/ClassLoader", Pattern.compile("loadClass|addClass|checkPackageAccess|findNative"),
            "java/lang/invoke/MethodHandleNatives", Pattern.compile("link.*|findMethodHandleType"),
            "java/lang/invoke/MethodHandle", Pattern.compile("updateForm|customize|asTypeUncached"),
            "java/lang/invoke/LambdaForm", Pattern.compile("prepare|compileToBytecode"),
            "java/lang/invoke/VarForm", Pattern.compile("resolveMemberName"),
            "sun/nio/ch/Util", Pattern.compile(".*Temporary.*DirectBuffer"),
            "sun/nio/fs/NativeBuffers", Pattern.compile("getNativeBufferFromCache|releaseNativeBuffer"),
            "jdk/internal/reflect/ReflectionFactory", Pattern.compile("new(Method|Constructor|Field)Accessor"));

    private static final Set<String> SEEDED = Set.of(
            "java/util/Random",
            "java/util/SplittableRandom",
            "java/util/Collections",
            "java/util/ImmutableCollections",
            "java/util/concurrent/ThreadLocalRandom",
            "java/lang/Math",
            "java/lang/StrictMath");

    /**
     * In those classes: what is called or read, by its name and type, and the method of {@code FixedSeeds} that stands
     * in.
     */
    private static final Map<String, String> STAND_INS = Map.of(
            "nanoTime ()J", "clock()J",
            "seedUniquifier ()J", "nextSeed()J",
            "getId ()J", "id(Ljava/lang/Thread;)J",
            "threadId ()J", "id(Ljava/lang/Thread;)J",
            "r Ljava/util/Random;", "shared()Ljava/util/Random;",
            "randomNumberGenerator Ljava/util/Random;", "shared()Ljava/util/Random;",
            "seeder Ljava/util/concurrent/atomic/AtomicLong;", "seeder()Ljava/util/concurrent/atomic/AtomicLong;",
            "defaultGen Ljava/util/concurrent/atomic/AtomicLong;", "seeder()Ljava/util/concurrent/atomic/AtomicLong;");

    private JdkEdits() {}

    /** Edits a class of the JDK, and tells whether that changed it. */
    static boolean edit(ClassNode type) {
        boolean changed = false;
        if (type.name.equals(THREAD)) {
            type.fields.add(new FieldNode(Opcodes.ACC_PUBLIC | Opcodes.ACC_SYNTHETIC, "stepsLeft", "J", null, null));
            type.fields.add(
                    new FieldNode(Opcodes.ACC_PUBLIC | Opcodes.ACC_SYNTHETIC, "threadSteps", THREAD_STEPS, null, null));
        }
        for (MethodNode method : type.methods) {
            if (SEEDED.contains(type.name)) {
                seed(method.instructions);
            }
            changed |= keepPausesAcrossInitialisers(method);
            Pattern paused = PAUSED.get(type.name);
            if (method.name.equals("<clinit>")) {
                changed |= pause(method, "pauseToInitialise");
            } else if (paused != null && paused.matcher(method.name).matches()) {
                changed |= pause(method, "pause");
            }
        }
        return changed;
    }

    /**
     * Edits a class of the counter: fills in what {@code RawAccess} declares, and adds hints that only the JDK may
     * give.
     */
    static void complete(ClassNode type) {
        boolean hot = type.name.equals(StepWriter.COUNTER) || type.name.endsWith("/IdentityHashes");
        for (MethodNode method : type.methods) {
            if (hot) {
                method.visitAnnotation(
                        HINTS + ((method.access & Opcodes.ACC_PUBLIC) != 0 ? "ForceInline;" : "DontInline;"), true);
            }
            if ((method.access & Opcodes.ACC_NATIVE) != 0 && method.name.endsWith("eader")) {
                callUnsafe(method);
            }
            reachThreadFields(method.instructions);
        }
        if (hot) {
            type.fields.forEach(field -> field.visitAnnotation(HINTS + "Stable;", true));
        }
    }

    private static void reachThreadFields(InsnList code) {
        for (AbstractInsnNode instruction : code.toArray()) {
            if (instruction instanceof MethodInsnNode call
                    && call.owner.equals(RAW_ACCESS)
                    && !call.name.endsWith("eader")) {
                int access = call.desc.endsWith(")V") ? Opcodes.PUTFIELD : Opcodes.GETFIELD;
                code.set(
                        call,
                        new FieldInsnNode(
                                access, THREAD, call.name, call.name.equals("stepsLeft") ? "J" : THREAD_STEPS));
            }
        }
    }

    /** An exception skips the resume, and then the submission's next step ends the pause. */
    private static boolean pause(MethodNode method, String how) {
        if (method.instructions.size() == 0) {
            return false;
        }
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            if (BasicBlock.returns(instruction)) {
                method.instructions.insertBefore(instruction, StepWriter.call(StepWriter.COUNTER, "resume", "()V"));
            }
        }
        method.instructions.insert(StepWriter.call(StepWriter.COUNTER, how, "()V"));
        return true;
    }

    /** Linking may run a static initialiser of the submission's, which ends the pause before the linking is over. */
    private static boolean keepPausesAcrossInitialisers(MethodNode method) {
        boolean changed = false;
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            if (instruction instanceof MethodInsnNode call
                    && call.owner.equals(UNSAFE)
                    && call.name.equals("ensureClassInitialized")) {
                // The number waits on the stack, under the call's receiver and argument.
                method.instructions.insertBefore(call, StepWriter.call(StepWriter.COUNTER, "pauses", "()I"));
                method.instructions.insertBefore(call, new InsnNode(Opcodes.DUP_X2));
                method.instructions.insertBefore(call, new InsnNode(Opcodes.POP));
                method.instructions.insert(call, StepWriter.call(StepWriter.COUNTER, "pauseAgain", "(I)V"));
                method.maxStack += 2;
                changed = true;
            }
        }
        return changed;
    }

    private static void seed(InsnList code) {
        for (AbstractInsnNode instruction : code.toArray()) {
            String standIn = null;
            if (instruction instanceof MethodInsnNode call) {
                standIn = STAND_INS.get(call.name + " " + call.desc);
            } else if (instruction instanceof FieldInsnNode field && field.getOpcode() == Opcodes.GETSTATIC) {
                standIn = STAND_INS.get(field.name + " " + field.desc);
            }
            if (standIn != null) {
                int open = standIn.indexOf('(');
                code.set(
                        instruction, StepWriter.call(FIXED_SEEDS, standIn.substring(0, open), standIn.substring(open)));
            }
        }
    }

    private static void callUnsafe(MethodNode method) {
        method.access &= ~Opcodes.ACC_NATIVE;
        method.visitAnnotation(HINTS + "ForceInline;", true);
        method.visitMethodInsn(Opcodes.INVOKESTATIC, UNSAFE, "getUnsafe", "()L" + UNSAFE + ";", false);
        int slots = 0;
        for (Type parameter : Type.getArgumentTypes(method.desc)) {
            method.visitVarInsn(parameter.getOpcode(Opcodes.ILOAD), slots);
            slots += parameter.getSize();
        }
        method.visitMethodInsn(
                Opcodes.INVOKEVIRTUAL,
                UNSAFE,
                method.name.equals("header") ? "getLong" : "compareAndSetLong",
                method.desc,
                false);
        method.visitInsn(Type.getReturnType(method.desc).getOpcode(Opcodes.IRETURN));
        method.visitMaxs(slots + 1, slots);
    }
}
