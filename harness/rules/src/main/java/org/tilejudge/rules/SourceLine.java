package org.tilejudge.rules;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import java.util.Collection;
import java.util.Comparator;

/** A line of a source file. The line is 0 where the class files name none, as for an interface without code. */
record SourceLine(String file, int line) {

    /** Returns the first line of the class's code; the line of its declaration is not in a class file. */
    static SourceLine of(JavaClass type) {
        int first = 0;
        for (JavaCodeUnit unit : type.getCodeUnits()) {
            int line = unit.getSourceCodeLocation().getLineNumber();
            if (line > 0 && (first == 0 || line < first)) {
                first = line;
            }
        }
        return new SourceLine(fileOf(type), first);
    }

    /** Returns this line of the class, or the class's first if the line is unknown. */
    static SourceLine of(JavaClass type, int line) {
        return line > 0 ? new SourceLine(fileOf(type), line) : of(type);
    }

    /** Returns the first use in code, or failing that the first class that has one in a declaration. */
    static SourceLine ofFirst(Collection<Dependency> uses) {
        SourceLine inCode = first(uses.stream()
                .map(use -> new SourceLine(fileOf(use.getOriginClass()), lineOf(use)))
                .toList());
        return inCode.line > 0
                ? inCode
                : first(uses.stream().map(use -> of(use.getOriginClass())).toList());
    }

    /** Returns the first of these places, and one with a line if there is any. */
    static SourceLine first(Collection<SourceLine> places) {
        return places.stream()
                .min(Comparator.comparing((SourceLine place) -> place.line == 0)
                        .thenComparing(SourceLine::file)
                        .thenComparingInt(SourceLine::line))
                .orElseThrow();
    }

    static String fileOf(JavaClass type) {
        String name = type.getSourceCodeLocation().getSourceFileName();
        return packageOf(type).isEmpty() ? name : packageOf(type).replace('.', '/') + "/" + name;
    }

    static String packageOf(JavaClass type) {
        return type.isPrimitive() ? "" : type.getPackageName();
    }

    private static int lineOf(Dependency use) {
        return use.getSourceCodeLocation().getLineNumber();
    }

    Violation violation(String rule, RuleText text) {
        return new Violation(rule, text, file, line);
    }

    @Override
    public String toString() {
        return line > 0 ? file + ":" + line : file;
    }
}
