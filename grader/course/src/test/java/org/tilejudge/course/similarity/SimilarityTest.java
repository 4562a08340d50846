package org.tilejudge.course.similarity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import org.junit.jupiter.api.Test;
import org.tilejudge.judge.submission.References;
import org.tilejudge.judge.submission.Submissions;

class SimilarityTest {
    private static final Path TESTDATA = Path.of("../../testdata");

    private static Map<String, String> sources(String path) {
        return Submissions.read(TESTDATA.resolve(path)).sources();
    }

    private static Map<String, String> student(int number) {
        return sources(String.format("sample-class/submissions/202700%02d", number));
    }

    private static List<Similarity.Pair> pairs(List<Map<String, String>> works) {
        return Similarity.pairs(works.stream().map(Fingerprint::of).toList());
    }

    @Test
    void aRenamedAndReorderedCopyIsTheOnlyPairAmongIndependentSearches() {
        List<Map<String, String>> works = new ArrayList<>(
                IntStream.rangeClosed(1, 11).mapToObj(SimilarityTest::student).toList());
        Stream.of("ac-hash-map-bfs", "style-bfs-on-strings", "style-bfs-on-arrays", "style-a-star", "style-ida-star")
                .forEach(name -> works.add(sources("verdicts/" + name)));
        works.add(References.sources());
        assertThat(pairs(works)).singleElement().satisfies(pair -> {
            assertThat(List.of(pair.first(), pair.second())).containsExactly(0, 2);
            assertThat(pair.share()).isGreaterThan(0.95);
        });
    }

    @Test
    void aCopyOfAReferenceIsFound() {
        Map<String, String> copy = new HashMap<>(student(4));
        Stream.of("BreadthFirstTree.java", "BoardNumbering.java")
                .forEach(file -> copy.put(file, References.sources().get(file).replace("rank", "code")));
        assertThat(pairs(List.of(student(1), copy, References.sources())))
                .extracting(Similarity.Pair::first, Similarity.Pair::second)
                .containsExactly(tuple(1, 2));
    }

    @Test
    void whatAllWereGivenIsLeftOut() {
        Fingerprint given = Fingerprint.of(student(1));
        assertThat(Similarity.pairs(Stream.of(1, 3)
                        .map(number -> Fingerprint.of(student(number)).without(given))
                        .toList()))
                .isEmpty();
    }

    @Test
    void aRingOfCopiesIsListedWithoutAllItsPairs() {
        List<Map<String, String>> works = new ArrayList<>(Collections.nCopies(30, student(2)));
        works.addAll(Collections.nCopies(70, Map.of()));
        assertThat(pairs(works)).hasSizeBetween(15, 60);
    }

    @Property(seed = "6", tries = 200)
    void anyTextHasAListing(
            @ForAll @Chars({'"', '\'', '\\', '/', '*', '\n', '\r', 'a', '(', '{', '}', ';', ' '}) String text) {
        Map<String, String> sources = Map.of("A.java", "class A { void a() { a(1, 2, 3, 4, 5, 6, 7); " + text);
        assertThat(Listing.of(sources, sources, Fingerprint.of(Map.of()))
                        .get(0)
                        .lines()
                        .get(0)
                        .twin())
                .isEqualTo(new Listing.Place("A.java", 0));
    }
}
