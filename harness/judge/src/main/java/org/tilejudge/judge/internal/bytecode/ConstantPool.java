package org.tilejudge.judge.internal.bytecode;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.objectweb.asm.ClassReader;

/** What a class file names. */
final class ConstantPool {
    private static final int TEXT_TAG = 1;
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

    private static IntStream offsets(ClassReader reader, Set<Integer> tags) {
        return IntStream.range(1, reader.getItemCount())
                .map(reader::getItem)
                .filter(offset -> offset > 0 && tags.contains(reader.readByte(offset - 1)));
    }
}
