package org.tilejudge.judge.internal.program;

import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;
import org.apache.commons.io.FilenameUtils;
import org.tilejudge.support.JavaSource;

/** Java 25's compact source file, whose {@code main} lies in an unwritten class that is named for the file. */
final class CompactSource {
    /** javac's error where the file's name can't be a class's. */
    static final String BAD_NAME = "compiler.err.bad.file.name";

    private static final int FIRST_JAVA = 25;
    private static final Pattern IMPORT = Pattern.compile("\\bimport\\s[^;]*+;");

    private CompactSource() {}

    static boolean is(JavaSource source) {
        return Runtime.version().feature() >= FIRST_JAVA && source.isCompact();
    }

    /** {@code Sum (1).java} holds the class {@code Sum}, and {@code 20270001.java} the class {@code Main}. */
    static String className(String path, JavaSource source) {
        String file = FilenameUtils.getBaseName(path);
        String start = file.replaceFirst("(?s)\\P{javaJavaIdentifierPart}.*", "");
        if (start.equals(file) && SourceVersion.isName(file)) {
            return file;
        }
        Set<String> taken = source.words();
        String name = SourceVersion.isName(start) && !taken.contains(start) ? start : "Main";
        while (taken.contains(name)) {
            name += "_";
        }
        return name;
    }

    /** Returns the text with the class and the import that it implies written out, on lines that are there already. */
    static String inClass(String path, String text) {
        JavaSource source = new JavaSource(text);
        int start = IMPORT.matcher(source.code())
                .results()
                .mapToInt(MatchResult::end)
                .max()
                .orElse(0);
        return text.substring(0, start) + "import module java.base; final class " + className(path, source) + " { "
                + text.substring(start) + "\n}";
    }
}
