package org.tilejudge.worker.gate;

import static java.util.Objects.requireNonNullElse;

import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tilejudge.message.Message;
import org.tilejudge.worker.context.RunContext;
import org.tilejudge.worker.context.SubmissionLoader;

/**
 * Replaces the methods that look up a field, method or constructor. Only the submission's own are handed out, so using
 * one needs no further check.
 */
public final class Reflection {

    private static final String ADVICE = "worker.advice.reflection";

    private static final int MOST_SHOWN_CHARS = 200;

    private Reflection() {}

    /** For {@code Class.forName}. */
    public static Class<?> forName(String name) throws ClassNotFoundException {
        return forName(name, true, null);
    }

    /** For {@code Class.forName} with a loader. The submission's own loader is always used. */
    public static Class<?> forName(String name, boolean initialise, @Nullable ClassLoader asked)
            throws ClassNotFoundException {
        SubmissionLoader loader = RunContext.current().loader();
        if (!loader.owns(name)) {
            Trap.forbid(
                    "Class.forName(\"" + name.substring(0, Math.min(name.length(), MOST_SHOWN_CHARS)) + "\")", ADVICE);
        }
        return Class.forName(name, initialise, loader);
    }

    /** For {@code Class.getDeclaredFields}. A walk up the superclasses ends at ones that have no fields. */
    public static Field[] getDeclaredFields(Class<?> type) {
        return type == Object.class || type == Record.class
                ? new Field[0]
                : own(type, "getDeclaredFields").getDeclaredFields();
    }

    /** For {@code Class.getRecordComponents}. */
    public static RecordComponent[] getRecordComponents(Class<?> type) {
        return own(type, "getRecordComponents").getRecordComponents();
    }

    /** For {@code Class.getDeclaredMethods}. */
    public static Method[] getDeclaredMethods(Class<?> type) {
        return own(type, "getDeclaredMethods").getDeclaredMethods();
    }

    /** For {@code Class.getDeclaredConstructors}. */
    public static Constructor<?>[] getDeclaredConstructors(Class<?> type) {
        return own(type, "getDeclaredConstructors").getDeclaredConstructors();
    }

    /** For {@code Class.getConstructors}. */
    public static Constructor<?>[] getConstructors(Class<?> type) {
        return own(type, "getConstructors").getConstructors();
    }

    /** For {@code Class.getFields}, less those inherited from outside the submission. */
    public static Field[] getFields(Class<?> type) {
        return ownOf(own(type, "getFields").getFields()).toArray(new Field[0]);
    }

    /** For {@code Class.getMethods}, less those inherited from outside the submission. */
    public static Method[] getMethods(Class<?> type) {
        return ownOf(own(type, "getMethods").getMethods()).toArray(new Method[0]);
    }

    /** For {@code Class.getDeclaredField}. */
    public static Field getDeclaredField(Class<?> type, String name) throws NoSuchFieldException {
        return own(type, "getDeclaredField").getDeclaredField(name);
    }

    /** For {@code Class.getDeclaredMethod}. */
    public static Method getDeclaredMethod(Class<?> type, String name, Class<?>[] parameters)
            throws NoSuchMethodException {
        return own(type, "getDeclaredMethod").getDeclaredMethod(name, parameters);
    }

    /** For {@code Class.getDeclaredConstructor}. */
    public static Constructor<?> getDeclaredConstructor(Class<?> type, Class<?>[] parameters)
            throws NoSuchMethodException {
        return own(type, "getDeclaredConstructor").getDeclaredConstructor(parameters);
    }

    /** For {@code Class.getConstructor}. */
    public static Constructor<?> getConstructor(Class<?> type, Class<?>[] parameters) throws NoSuchMethodException {
        return own(type, "getConstructor").getConstructor(parameters);
    }

    /** For {@code Class.getField}. */
    public static Field getField(Class<?> type, String name) throws NoSuchFieldException {
        Field field = own(type, "getField").getField(name);
        own(field.getDeclaringClass(), "getField");
        return field;
    }

    /** For {@code Class.getMethod}. */
    public static Method getMethod(Class<?> type, String name, Class<?>[] parameters) throws NoSuchMethodException {
        Method method = own(type, "getMethod").getMethod(name, parameters);
        own(method.getDeclaringClass(), "getMethod");
        return method;
    }

    /** For {@code Class.newInstance}. */
    public static Object newInstance(Class<?> type) throws Throwable {
        Constructor<?> constructor = own(type, "newInstance").getDeclaredConstructor();
        constructor.setAccessible(true);
        try {
            return constructor.newInstance();
        } catch (InvocationTargetException e) {
            throw requireNonNullElse(e.getCause(), e);
        }
    }

    /** For {@code ClassLoader.loadClass}. */
    public static Class<?> loadClass(ClassLoader loader, String name) throws ClassNotFoundException {
        return forName(name, false, loader);
    }

    /** For {@code Class.getEnclosingMethod}. A hand-made class file can claim to lie in any method. */
    public static @Nullable Method getEnclosingMethod(Class<?> type) {
        own(requireNonNullElse(type.getEnclosingClass(), type), "getEnclosingMethod");
        return type.getEnclosingMethod();
    }

    /** For {@code Class.getEnclosingConstructor}. */
    public static @Nullable Constructor<?> getEnclosingConstructor(Class<?> type) {
        own(requireNonNullElse(type.getEnclosingClass(), type), "getEnclosingConstructor");
        return type.getEnclosingConstructor();
    }

    /**
     * Filters the calls that read a class's annotations or list the classes in it, which for a unit test may be
     * answers.
     */
    public static Class<?> outsideTests(Class<?> type) {
        if (type.getClassLoader() instanceof SubmissionLoader && !isOwn(type)) {
            Trap.forbid(type.getName(), "worker.advice.tests");
        }
        return type;
    }

    /** Filters the same calls where they are made through their interface. */
    public static AnnotatedElement outsideTests(AnnotatedElement element) {
        return element instanceof Class<?> type ? outsideTests(type) : element;
    }

    private static Class<?> own(Class<?> type, String call) {
        if (!isOwn(type)) {
            Trap.abort(Message.of("worker.forbidden.reflection", call, type.getName()), Message.of(ADVICE));
        }
        return type;
    }

    private static List<Member> ownOf(Member[] members) {
        return Arrays.stream(members)
                .filter(member -> isOwn(member.getDeclaringClass()))
                .toList();
    }

    /** An annotation's class is made by the JDK in the submission's loader, and isn't guarded. */
    static boolean isOwn(Class<?> type) {
        return type.getClassLoader() instanceof SubmissionLoader loader
                && !Proxy.isProxyClass(type)
                && !loader.tests().classes().containsKey(type.getNestHost().getName());
    }
}
