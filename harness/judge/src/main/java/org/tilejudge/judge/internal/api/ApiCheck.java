package org.tilejudge.judge.internal.api;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.internal.ClassFolder;
import org.tilejudge.message.Message;
import org.tilejudge.support.Bytes;
import org.tilejudge.support.LruMap;

/** Finds each missing, changed or extra public member, and each use of a forbidden class. */
public final class ApiCheck {
    /** Any class may have these, to be tried out and looked at. */
    private static final Set<String> NEVER_EXTRA = Set.of("main(String[])", "toString()");

    private static final Map<Map<String, ByteBuffer>, JavaClasses> IMPORTED =
            Collections.synchronizedMap(new LruMap<>(8));

    private final Question.Api asked;
    private final JavaClasses stubs;
    private final JavaClasses own;
    private final Set<String> written;

    /** Reads the stubs' and the submission's class files, and takes the names of those that the student wrote. */
    public ApiCheck(Question.Api asked, Map<String, ByteBuffer> stubs, Map<String, ByteBuffer> own, Set<String> written)
            throws IOException {
        this.asked = asked;
        this.written = written;
        this.stubs = imported(stubs);
        this.own = imported(own);
    }

    /** Returns the differences, of which there are none if the API is kept to. */
    public List<Message> differences() {
        return Stream.concat(
                        sorted(stubs).filter(ApiCheck::isAsked).flatMap(this::differences),
                        sorted(own).flatMap(this::forbiddenUses))
                .distinct()
                .toList();
    }

    private Stream<Message> differences(JavaClass stub) {
        if (!own.contain(stub.getName())) {
            return Stream.of(Message.of("program.api.missing", Declarations.of(stub)));
        }
        JavaClass given = own.get(stub.getName());
        List<Message> found = new ArrayList<>();
        if (!fits(given, stub)) {
            found.add(Message.of("program.api.changed", Declarations.of(given), Declarations.of(stub)));
        }
        Map<String, JavaMember> wanted = Declarations.exposedBy(stub);
        Map<String, JavaMember> offered = Declarations.exposedBy(given);
        wanted.forEach(
                (signature, member) -> compare(member, offered.get(signature)).ifPresent(found::add));
        if (asked.extras() == Question.Api.Extras.REFUSED) {
            offered.forEach((signature, member) -> {
                if (!wanted.containsKey(signature) && !NEVER_EXTRA.contains(signature)) {
                    found.add(Message.of("program.api.extra", Declarations.of(member)));
                }
            });
            sorted(own)
                    .filter(type -> type.getEnclosingClass().equals(Optional.of(given))
                            && isAsked(type)
                            && !stubs.contain(type.getName()))
                    .forEach(type -> found.add(Message.of("program.api.extra", Declarations.of(type))));
        }
        return found.stream();
    }

    private static Optional<Message> compare(JavaMember wanted, @Nullable JavaMember offered) {
        if (offered == null) {
            return Optional.of(Message.of("program.api.missing", Declarations.of(wanted)))
                    .filter(any -> !wanted.getName().equals("main"));
        }
        return Optional.of(Message.of("program.api.changed", Declarations.of(offered), Declarations.of(wanted)))
                .filter(any -> !Declarations.comparable(offered).equals(Declarations.comparable(wanted)));
    }

    private static boolean fits(JavaClass given, JavaClass stub) {
        return given.isInterface() == stub.isInterface()
                && (Declarations.isExposed(given.getModifiers()) || !Declarations.isExposed(stub.getModifiers()))
                && Stream.concat(stub.getRawSuperclass().stream(), stub.getRawInterfaces().stream())
                        .allMatch(parent ->
                                parent.isEquivalentTo(Object.class) || given.isAssignableTo(parent.getName()));
    }

    private Stream<Message> forbiddenUses(JavaClass type) {
        Map<String, Dependency> firstUses = new TreeMap<>();
        type.getDirectDependenciesFromSelf().stream()
                .sorted(Comparator.comparingInt(ApiCheck::lineOrLast))
                .forEach(use -> firstUses.putIfAbsent(
                        use.getTargetClass().getBaseComponentType().getName(), use));
        return firstUses.entrySet().stream()
                .filter(use -> isForbidden(use.getKey()))
                .map(use -> Message.of("program.api.forbidden", use.getKey())
                        .at(use.getValue().getSourceCodeLocation().toString().replaceAll("[()]|:0(?=\\))", "")));
    }

    /** Whoever may not use the JDK's {@code PriorityQueue} may well write one of that name. */
    private boolean isForbidden(String className) {
        return asked.forbidden().stream()
                .anyMatch(pattern ->
                        matches(pattern, className) && (pattern.contains(".") || !written.contains(className)));
    }

    private static int lineOrLast(Dependency use) {
        int line = use.getSourceCodeLocation().getLineNumber();
        return line > 0 ? line : Integer.MAX_VALUE;
    }

    private static boolean matches(String pattern, String className) {
        return pattern.endsWith(".*")
                ? className.startsWith(pattern.substring(0, pattern.length() - 1))
                : ("." + className).endsWith("." + pattern);
    }

    private static boolean isAsked(JavaClass type) {
        return !type.getModifiers().contains(JavaModifier.SYNTHETIC)
                && (type.isTopLevelClass() || Declarations.isExposed(type.getModifiers()));
    }

    private static Stream<JavaClass> sorted(JavaClasses classes) {
        return classes.stream().sorted(Comparator.comparing(JavaClass::getName));
    }

    private static JavaClasses imported(Map<String, ByteBuffer> classes) throws IOException {
        // The stubs are the same for a whole class, and a student's code for each of their parts.
        JavaClasses known = IMPORTED.get(classes);
        if (known == null) {
            try (ClassFolder folder =
                    new ClassFolder(classes.values().stream().map(Bytes::of).toList())) {
                known = new ClassFileImporter().importPath(folder.path());
            }
            IMPORTED.put(Map.copyOf(classes), known);
        }
        return known;
    }
}
