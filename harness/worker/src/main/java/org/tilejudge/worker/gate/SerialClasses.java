package org.tilejudge.worker.gate;

import static java.util.Objects.requireNonNullElse;

import java.io.Serializable;
import java.util.regex.Pattern;
import org.tilejudge.message.Message;
import org.tilejudge.worker.steps.StepCounter;

/** Decides what object streams may carry. They read private fields, and make objects without their constructors. */
public final class SerialClasses {

    /** Reading one of these runs no code but its own and that of the objects in it. */
    private static final Pattern VALUES = Pattern.compile(
            "(java\\.(io|lang|math|text|time(\\.\\w+)?|util(\\.regex|\\.function|\\.concurrent(\\.\\w+)?)?|awt\\.geom)"
                    + "|org\\.tilejudge\\.api)\\.[\\w$]+"
                    + "|java\\.awt\\.(Color|Dimension|Insets|Point|Polygon|Rectangle)"
                    + "|java\\.beans\\.(Property|Vetoable)ChangeSupport"
                    + "|java\\.lang\\.invoke\\.SerializedLambda|sun\\.util\\.calendar\\.ZoneInfo");

    private SerialClasses() {}

    /** Returns the class, or ends the run. */
    public static Class<?> checked(Class<?> type) {
        StepCounter.pause();
        Class<?> base = type;
        while (base.isArray()) {
            base = base.getComponentType();
        }
        boolean constructible = !NeverConstructed.class.isAssignableFrom(base);
        while (Reflection.isOwn(base)) {
            base = requireNonNullElse(base.getSuperclass(), Object.class);
        }
        if (!constructible || !isValue(base)) {
            Trap.abort(
                    Message.of("worker.forbidden.serialising", type.getName()),
                    Message.of("worker.advice.serialisation"));
        }
        StepCounter.resume();
        return type;
    }

    /** The constructor of a superclass that isn't serialisable runs unguarded, so it must be one that does nothing. */
    private static boolean isValue(Class<?> type) {
        if (type.isPrimitive() || type == Object.class || type == Record.class) {
            return true;
        }
        return VALUES.matcher(type.getName()).matches()
                && (Serializable.class.isAssignableFrom(type)
                        || type.isInterface()
                        || type.getPackageName().equals("java.util"));
    }
}
