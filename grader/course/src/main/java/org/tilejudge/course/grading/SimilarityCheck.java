package org.tilejudge.course.grading;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.tilejudge.course.OwnSources;
import org.tilejudge.course.Person;
import org.tilejudge.course.intake.Attempt;
import org.tilejudge.course.intake.ClassList;
import org.tilejudge.course.similarity.Alignment;
import org.tilejudge.course.similarity.Fingerprint;
import org.tilejudge.course.similarity.Similarity;
import org.tilejudge.course.student.StudentProject;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.submission.References;

/** Compares each student's code with every other's, and with our references. */
final class SimilarityCheck {

    private final Course course;
    private final Fingerprint given;
    private final Map<Person, Work> works = new ConcurrentHashMap<>();

    private @Nullable List<SimilarPair> pairs;

    private record Work(Attempt attempt, String digest, Fingerprint fingerprint) {}

    SimilarityCheck(Course course) {
        this.course = course;
        Map<String, String> sources = new TreeMap<>(course.assignment().givenSources());
        StudentProject.plainSources().forEach((path, text) -> sources.put("template/" + path, text));
        this.given = Fingerprint.of(sources);
    }

    /** Takes a student's work in place of any that they had. */
    void put(Person student, GradedWork graded) {
        Work known = works.get(student);
        Attempt attempt = graded.attempt();
        Submission submission = graded.submission();
        if (attempt == null || submission == null) {
            replace(student, null);
        } else if (known == null || !known.attempt.equals(attempt)) {
            replace(
                    student,
                    new Work(
                            attempt,
                            submission.digest(),
                            Fingerprint.of(OwnSources.of(submission)).without(given)));
        }
    }

    String digestOf(Person student) {
        return work(student).digest;
    }

    synchronized List<SimilarPair> similarPairs() {
        if (pairs == null) {
            pairs = compareAll();
        }
        return pairs;
    }

    private synchronized void replace(Person student, @Nullable Work work) {
        if ((work == null ? works.remove(student) : works.put(student, work)) != null || work != null) {
            pairs = null;
        }
    }

    private List<SimilarPair> compareAll() {
        // A group's work is compared once, under its first member.
        Set<Attempt> seen = new HashSet<>();
        List<ClassList.Entry> authors = course.classList().entries().stream()
                .filter(entry -> works.containsKey(entry.student()) && seen.add(work(entry.student()).attempt))
                .toList();
        List<Fingerprint> all = new ArrayList<>(authors.stream()
                .map(author -> work(author.student()).fingerprint)
                .toList());
        all.add(Fingerprint.of(References.sources()).without(given));
        return Similarity.pairs(all).stream()
                .filter(pair -> pair.second() == authors.size()
                        || !authors.get(pair.first()).worksWith(authors.get(pair.second())))
                .map(pair -> new SimilarPair(
                        authors.get(pair.first()).student(),
                        pair.second() < authors.size()
                                ? authors.get(pair.second()).student()
                                : null,
                        pair.share()))
                .toList();
    }

    Alignment align(SimilarPair pair) {
        Map<String, String> first = sources(pair.first());
        Map<String, String> second = pair.second() == null ? References.sources() : sources(pair.second());
        return Alignment.of(first, second, given);
    }

    private Map<String, String> sources(Person student) {
        return OwnSources.of(course.reader().read(student, work(student).attempt));
    }

    private Work work(Person student) {
        return requireNonNull(works.get(student));
    }
}
