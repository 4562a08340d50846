package org.tilejudge.course.sheet;

import java.text.Normalizer;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Compares names as files and sheets spell them: in any order, letter case and punctuation, and without accents. */
public final class Names {
    private static final Pattern NO_LETTER = Pattern.compile("[^\\p{L}\\d]+");
    private static final Pattern ACCENT = Pattern.compile("\\p{M}");
    private static final Pattern OF_A_GROUP =
            Pattern.compile("(?<![a-z])(team|group|grupp|grupo|equip)|[小第\\d一二三四五六七八九十]组|团队");
    private static final Set<String> TEST_STUDENT = Set.of("teststudent", "studenttest", "测试学生", "学生测试");
    private static final Pattern IN_HAN = Pattern.compile("\\p{IsHan}{2,}");
    private static final int MOST_WORDS = 16;

    private Names() {}

    /** Returns the letters and digits alone. */
    public static String key(String name) {
        return NO_LETTER.matcher(plain(name)).replaceAll("");
    }

    /** Tells whether text has all the words of a name, or nothing but some of them. They may run together. */
    public static boolean spells(String text, String name) {
        String left = key(text);
        boolean hasAll = true;
        for (String word : words(name).stream()
                .sorted(Comparator.comparing(String::length).reversed())
                .toList()) {
            hasAll &= left.contains(word);
            left = left.replaceFirst(word, "");
        }
        return !key(name).isEmpty() && (hasAll || left.isEmpty());
    }

    /** Tells whether two names have a word in common. */
    public static boolean shareAWord(String one, String other) {
        return words(one).stream().filter(word -> word.length() > 1).anyMatch(words(other)::contains);
    }

    /** Tells whether a name has a word such as team or group. */
    public static boolean suggestsAGroup(String name) {
        return OF_A_GROUP.matcher(plain(name)).find();
    }

    /** Tells whether this is what Canvas calls the student that an instructor plays in its student view. */
    public static boolean isTestStudent(String name) {
        return TEST_STUDENT.contains(key(name));
    }

    static List<String> words(String name) {
        return NO_LETTER
                .splitAsStream(plain(name))
                .filter(word -> !word.isEmpty())
                .limit(MOST_WORDS)
                .toList();
    }

    static String plain(String text) {
        return ACCENT.matcher(Normalizer.normalize(text, Normalizer.Form.NFKD))
                .replaceAll("")
                .toLowerCase(Locale.ROOT)
                .strip();
    }

    /** Tells whether a file's name has a word of a person's name. In Chinese, other words may follow without a gap. */
    public static boolean mentions(String text, String name) {
        return shareAWord(text, name)
                || (IN_HAN.matcher(key(name)).matches() && key(text).contains(key(name)));
    }
}
