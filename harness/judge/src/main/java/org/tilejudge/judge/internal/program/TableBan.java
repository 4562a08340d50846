package org.tilejudge.judge.internal.program;

import java.nio.ByteBuffer;
import java.util.Comparator;
import java.util.Map;
import java.util.TreeMap;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.internal.bytecode.CompiledClasses;
import org.tilejudge.judge.internal.bytecode.ConstantData;
import org.tilejudge.judge.internal.bytecode.UnusableClassException;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;

/** Refuses submissions that bring precomputed answers. The 3×3 distances take 22 KiB even at one bit a board. */
final class TableBan {
    private static final int KIB = 1024;
    private static final int MOST_CONSTANT_KIB = 16;
    private static final int MOST_RESOURCE_KIB = 4;

    private static final Message RULE = Message.of("program.table.rule");

    private TableBan() {}

    /**
     * Returns the resources that the code may read. A build file or a README is harmless, so what doesn't fit is
     * only withheld, unless the code asks for it.
     */
    static Map<String, ByteBuffer> resourcesLeft(CompiledClasses classes, Map<String, ByteBuffer> resources)
            throws CompileError, UnusableClassException {
        ConstantData constants = classes.constants();
        if (constants.bytes() > MOST_CONSTANT_KIB * KIB) {
            throw new CompileError(
                    Verdict.TV,
                    Message.of("program.table.constants", (constants.bytes() + KIB - 1) / KIB, MOST_CONSTANT_KIB)
                            .and(RULE));
        }
        Comparator<Map.Entry<String, ByteBuffer>> mostNeeded = Comparator.comparing(
                file -> !file.getKey().contains("META-INF/services/") && !constants.asksFor(file.getKey()));
        Map<String, ByteBuffer> left = new TreeMap<>();
        long bytes = 0;
        for (Map.Entry<String, ByteBuffer> file : resources.entrySet().stream()
                .sorted(mostNeeded.thenComparingInt(file -> file.getValue().remaining()))
                .toList()) {
            bytes += file.getValue().remaining();
            if (bytes <= MOST_RESOURCE_KIB * KIB) {
                left.put(file.getKey(), file.getValue());
            } else if (constants.asksFor(file.getKey())) {
                throw new CompileError(
                        Verdict.TV,
                        Message.of("program.table.resources", Texts.clip(file.getKey()), MOST_RESOURCE_KIB)
                                .and(RULE));
            }
        }
        return left;
    }
}
