package org.tilejudge.rules;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import java.util.Collection;
import java.util.Comparator;

/** A line of a source file. The line is 0 where the class files name none, as for an interface without code. */
record Place(String file, int line) {

    /** Returns the first line of the class's code; the line of its declaration is not in a class file. */
    static Place of(JavaClass type) {
        int first = 0;
        for (JavaCodeUnit unit : type.getCodeUnits()) {
            int line = unit.getSourceCodeLocation().getLineNumber();
            if (line > 0 && (first == 0 || line < first)) {
                first = line;
            }
        }
        return new Place(fileOf(type), first);
    }

    /** Returns this line of the class, or the class's first if the line is unknown. */
    static Place of(JavaClass type, int line) {
        return line > 0 ? new Place(fileOf(type), line) : of(type);
    }

    /** Returns the first use in code, or failing that the first class that has one in a declaration. */
    static Place ofFirst(Collection<Dependency> uses) {
        Place inCode = first(uses.stream()
                .map(use -> new Place(fileOf(use.getOriginClass()), lineOf(use)))
                .toList());
        return inCode.line > 0
                ? inCode
                : first(uses.stream().map(use -> of(use.getOriginClass())).toList());
    }

    /** Returns the first of these places, and one with a line if there is any. */
    static Place first(Collection<Place> places) {
        return places.stream()
                .min(Comparator.comparing((Place place) -> place.line == 0)
                        .thenComparing(Place::file)
                        .thenComparingInt(Place::line))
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
