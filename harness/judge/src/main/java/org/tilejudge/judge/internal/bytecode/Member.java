package org.tilejudge.judge.internal.bytecode;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import org.objectweb.asm.Type;

/**
 * A field or method as an instruction names it.
 *
 * @param owner an internal name, such as {@code java/lang/String}
 */
record Member(String owner, String name, String descriptor) {

    static final String CONSTRUCTOR = "<init>";

    boolean isConstructor() {
        return name.equals(CONSTRUCTOR);
    }

    /** Tells a member from the others of its class. */
    String signature() {
        return name + " " + descriptor;
    }

    Member in(String otherOwner) {
        return new Member(otherOwner, name, descriptor);
    }

    /** Writes it as a student would: {@code new FileReader} or {@code Runtime.exec}. */
    String label() {
        String type = owner.substring(owner.lastIndexOf('/') + 1).replace('$', '.');
        return isConstructor() ? "new " + type : type + "." + name;
    }

    /** Writes it with its types: {@code int Board.tileAt(int, int)} or {@code Solver(Board)}. */
    String declaration() {
        if (!descriptor.startsWith("(")) {
            return simple(Type.getType(descriptor)) + " " + label();
        }
        String parameters = Arrays.stream(Type.getArgumentTypes(descriptor))
                .map(Member::simple)
                .collect(joining(", ", "(", ")"));
        return (isConstructor()
                        ? simple(Type.getObjectType(owner))
                        : simple(Type.getReturnType(descriptor)) + " " + label())
                + parameters;
    }

    private static String simple(Type type) {
        return type.getClassName()
                .substring(type.getClassName().lastIndexOf('.') + 1)
                .replace('$', '.');
    }
}
