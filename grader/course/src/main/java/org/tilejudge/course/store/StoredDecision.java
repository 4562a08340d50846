package org.tilejudge.course.store;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.tilejudge.course.Person;
import org.tilejudge.course.sheet.PersonIndex;

/** Something that the instructor has decided for a student, kept with all that tells who that is. */
interface StoredDecision {

    String id();

    String name();

    List<String> aliases();

    default Person student() {
        return new Person(id(), name(), Set.copyOf(aliases()));
    }

    /** Returns whom it is about in today's class, where ids may have changed with a new roster. */
    default Optional<Person> owner(PersonIndex<Person> students) {
        return students.find(student()) instanceof PersonIndex.Match.One<Person> one
                ? Optional.of(one.found())
                : Optional.empty();
    }
}
