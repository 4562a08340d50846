package org.tilejudge.cli;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.stream.Stream;

/** Describes what a program can use of a class, a line for each thing that it may rely on. */
final class StableApi {

    private StableApi() {}

    static Stream<String> of(Class<?> type) {
        Stream<String> members = Stream.<Member[]>of(type.getConstructors(), type.getMethods(), type.getFields())
                .flatMap(Stream::of)
                .filter(member ->
                        member.getDeclaringClass().getName().startsWith("org.tilejudge.") && !member.isSynthetic())
                .map(StableApi::describe);
        Stream<String> components = Stream.ofNullable(type.getRecordComponents())
                .flatMap(Stream::of)
                .map(component -> "component " + component.getName());
        return Stream.of(
                        Stream.of(kind(type)),
                        supertypes(type).map(parent -> "is " + parent.getName()),
                        components,
                        members)
                .flatMap(lines -> lines)
                .map(line -> (type.getName() + " " + line)
                        .replaceAll("org\\.tilejudge\\.|java\\.lang\\.|java\\.util\\.", ""));
    }

    private static String kind(Class<?> type) {
        boolean open = !type.isSealed() && !Modifier.isFinal(type.getModifiers());
        return (open ? "open " : "closed ") + (type.isInterface() ? "interface" : "class");
    }

    private static Stream<Class<?>> supertypes(Class<?> type) {
        return Stream.concat(Stream.<Class<?>>ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()))
                .filter(parent -> parent.getName().startsWith("org.tilejudge.")
                        || type.getName().startsWith("org.tilejudge."))
                .flatMap(parent -> Stream.concat(Stream.of(parent), supertypes(parent)))
                .distinct();
    }

    private static String describe(Member member) {
        String modifiers = Modifier.toString(member.getModifiers() & (Modifier.STATIC | Modifier.ABSTRACT));
        if (member instanceof Field field) {
            return (modifiers + " " + field.getGenericType().getTypeName() + " " + field.getName()).strip();
        }
        Executable call = (Executable) member;
        String head = call instanceof Constructor
                ? "new"
                : ((Method) call).getGenericReturnType().getTypeName() + " " + call.getName();
        String thrown = call.getExceptionTypes().length == 0 ? "" : " throws " + names(call.getExceptionTypes());
        return (modifiers + " " + head + "(" + names(call.getGenericParameterTypes()) + ")" + thrown).strip();
    }

    private static String names(Type[] types) {
        return Stream.of(types).map(Type::getTypeName).collect(joining(", "));
    }
}
