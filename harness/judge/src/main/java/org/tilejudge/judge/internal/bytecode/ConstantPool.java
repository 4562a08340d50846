package org.tilejudge.judge.internal.bytecode;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.objectweb.asm.ClassReader;

/** What a class file names, and the strings and numbers that it holds. */
final class ConstantPool {
    private static final int TEXT_TAG = 1;
    private static final int STRING_TAG = 8;
    private static final Set<Integer> INT_AND_FLOAT_TAGS = Set.of(3, 4);
    private static final Set<Integer> LONG_AND_DOUBLE_TAGS = Set.of(5, 6);
    private static final Set<Integer> MEMBER_TAGS = Set.of(9, 10, 11);
    private static final Pattern IN_A_DESCRIPTOR = Pattern.compile("L([^;<()]++)[;<]");

    private ConstantPool() {}

    /** Returns the binary names of all classes that it uses, among other text that may be one, as for reflection. */
    static Set<String> names(byte[] classFile) {
        ClassReader reader = new ClassReader(classFile);
        Set<String> names = new HashSet<>();
        offsets(reader, Set.of(TEXT_TAG)).forEach(offset -> {
            String text = new String(classFile, offset + 2, reader.readUnsignedShort(offset), UTF_8).replace('/', '.');
            names.add(text);
            IN_A_DESCRIPTOR.matcher(text).results().forEach(type -> names.add(type.group(1)));
        });
        return names;
    }

    /** Returns the fields and methods that it uses. */
    static List<Member> members(byte[] classFile) {
        ClassReader reader = new ClassReader(classFile);
        char[] buffer = new char[reader.getMaxStringLength()];
        return offsets(reader, MEMBER_TAGS)
                .mapToObj(offset -> {
                    int nameAndType = reader.getItem(reader.readUnsignedShort(offset + 2));
                    return new Member(
                            reader.readClass(offset, buffer),
                            reader.readUTF8(nameAndType, buffer),
                            reader.readUTF8(nameAndType + 2, buffer));
                })
                .toList();
    }

    /** Returns its string constants. */
    static List<String> strings(ClassReader reader) {
        char[] buffer = new char[reader.getMaxStringLength()];
        return offsets(reader, Set.of(STRING_TAG))
                .mapToObj(offset -> reader.readUTF8(offset, buffer))
                .toList();
    }

    /** Returns the size of its numeric constants together. */
    static long numberBytes(ClassReader reader) {
        return Integer.BYTES * offsets(reader, INT_AND_FLOAT_TAGS).count()
                + Long.BYTES * offsets(reader, LONG_AND_DOUBLE_TAGS).count();
    }

    private static IntStream offsets(ClassReader reader, Set<Integer> tags) {
        return IntStream.range(1, reader.getItemCount())
                .map(reader::getItem)
                .filter(offset -> offset > 0 && tags.contains(reader.readByte(offset - 1)));
    }
}
