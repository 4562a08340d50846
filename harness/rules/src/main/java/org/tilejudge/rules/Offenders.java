package org.tilejudge.rules;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.lang.ArchRule;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Asks ArchUnit for the things that break a rule, so that each finding can have a place and a fix of its own. */
final class Offenders {

    private Offenders() {}

    static <T> List<T> of(ArchRule rule, JavaClasses classes, Class<T> kind) {
        List<T> offenders = new ArrayList<>();
        rule.allowEmptyShould(true).evaluate(classes).handleViolations((Collection<Object> objects, String text) -> {
            for (Object object : objects) {
                offenders.add(kind.cast(object));
            }
        });
        return offenders;
    }
}
