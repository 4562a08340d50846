package org.tilejudge.course.grading;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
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

    private record Work(Attempt attempt, Fingerprint fingerprint) {}

    SimilarityCheck(Course course) {
        this.course = course;
        Map<String, String> sources = new TreeMap<>(course.assignment().givenSources());
        StudentProject.plainSources().forEach((path, text) -> sources.put("template/" + path, text));
        this.given = Fingerprint.of(sources);
    }

    void add(Person student, Attempt attempt, Submission submission) {
        works.put(
                student,
                new Work(attempt, Fingerprint.of(OwnSources.of(submission)).without(given)));
    }

    List<SimilarPair> similarPairs() {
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

    SimilarPair show(SimilarPair pair, Grader.Listener listener) {
        Map<String, String> first = sources(pair.first());
        Map<String, String> second = pair.second() == null ? References.sources() : sources(pair.second());
        Alignment aligned = Alignment.of(first, second, given);
        listener.similar(pair, aligned.first(), aligned.second());
        return pair;
    }

    private Map<String, String> sources(Person student) {
        return OwnSources.of(course.reader().read(student, work(student).attempt));
    }

    private Work work(Person student) {
        return requireNonNull(works.get(student));
    }
}
