package org.tilejudge.judge.internal.bytecode;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.tilejudge.judge.Fixtures;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.Result;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.Verdict;

/** Class files that no compiler would write, handed in as a jar could. */
class CraftedClassesTest {

    private static final Handle LOAD =
            new Handle(Opcodes.H_INVOKESTATIC, "java/lang/System", "loadLibrary", "(Ljava/lang/String;)V", false);

    @AutoClose
    private static final Judge JUDGE = Fixtures.judge();

    private static byte[] main(String superclass, Consumer<MethodVisitor> code) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        writer.visit(Opcodes.V17, Opcodes.ACC_PUBLIC, "Main", null, superclass, null);
        MethodVisitor main = writer.visitMethod(
                Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC, "main", "([Ljava/lang/String;)V", null, null);
        code.accept(main);
        main.visitInsn(Opcodes.RETURN);
        main.visitMaxs(0, 0);
        return writer.toByteArray();
    }

    private static Result judge(byte[] classFile) {
        Submission jar = new Submission(
                "crafted", Submission.Origin.LOOSE, Map.of(), Map.of("Main.class", ByteBuffer.wrap(classFile)), null);
        return JUDGE.judge(Job.of(jar, Fixtures.job("", Limits.DEFAULT).problem()));
    }

    private static void assertTrapped(String what, Consumer<MethodVisitor> code) {
        Result result = judge(main("java/lang/Object", code));
        assertThat(result.verdict()).as(result.message()).isEqualTo(Verdict.SV);
        assertThat(result.message()).contains(what);
    }

    @Test
    void aHandleAsAConstantIsTrapped() {
        assertTrapped("a handle on System.loadLibrary", code -> code.visitLdcInsn(LOAD));
    }

    @Test
    void aHandleInsideAComputedConstantIsTrapped() {
        Handle invoke = new Handle(
                Opcodes.H_INVOKESTATIC,
                "java/lang/invoke/ConstantBootstraps",
                "invoke",
                "(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/Class;"
                        + "Ljava/lang/invoke/MethodHandle;[Ljava/lang/Object;)Ljava/lang/Object;",
                false);
        assertTrapped(
                "System.loadLibrary",
                code -> code.visitLdcInsn(new ConstantDynamic("x", "Ljava/lang/Object;", invoke, LOAD, "none")));
    }

    @Test
    void aBootstrapMethodOfItsOwnIsTrapped() {
        Handle chargeSubmission = new Handle(Opcodes.H_INVOKESTATIC, "Main", "main", "([Ljava/lang/String;)V", false);
        assertTrapped("bootstrap method Main.main", code -> code.visitInvokeDynamicInsn("x", "()V", chargeSubmission));
    }

    @Test
    void theGateCannotBeCalledByName() {
        assertTrapped(
                "only org.tilejudge.api",
                code -> code.visitMethodInsn(
                        Opcodes.INVOKESTATIC,
                        AllowList.GATE + "SystemProperties",
                        "getenv",
                        "()Ljava/util/Map;",
                        false));
    }

    @Test
    void theStepCounterIsOutOfReach() {
        assertTrapped(
                "only org.tilejudge.api",
                code -> code.visitMethodInsn(Opcodes.INVOKESTATIC, StepWriter.COUNTER, "pause", "()V", false));
        Result result = judge(main("java/lang/Thread", code -> {
            code.visitInsn(Opcodes.ACONST_NULL);
            code.visitInsn(Opcodes.LCONST_1);
            code.visitFieldInsn(Opcodes.PUTFIELD, "Main", "stepsLeft", "J");
        }));
        assertThat(result.message()).contains("Thread.stepsLeft", "not allowed");
    }

    @Test
    void aClassThatExtendsItselfIsARuntimeError() {
        Result result = judge(
                main("Main", code -> code.visitMethodInsn(Opcodes.INVOKESTATIC, "Main", "missing", "()V", false)));
        assertThat(result.verdict()).isEqualTo(Verdict.RE);
    }

    @Test
    void aDamagedClassFileIsGuardedOrRefused() {
        byte[] whole = main("java/lang/Object", code -> code.visitLdcInsn(LOAD));
        Random random = new Random(3);
        int refused = 0;
        for (int round = 0; round < 2000; round++) {
            byte[] damaged = whole.clone();
            damaged[random.nextInt(damaged.length)] = (byte) random.nextInt();
            try {
                assertThat(new CompiledClasses(Map.of("Main.class", ByteBuffer.wrap(damaged)))
                                .guard("Main")
                                .classes())
                        .hasSize(1);
            } catch (UnusableClassException e) {
                refused++;
            }
        }
        assertThat(refused).isPositive();
    }
}
