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
import org.junit.jupiter.api.Timeout;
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

    @Test
    void eachLineOfACopyLeadsToTheLineThatItWasCopiedFromAndBack() {
        Alignment aligned = Alignment.of(student(1), student(3), Fingerprint.of(Map.of()));
        Map<Listing.Place, Listing.Line> first = linked(aligned.first());
        Map<Listing.Place, Listing.Line> second = linked(aligned.second());

        assertThat(first).hasSameSizeAs(second).hasSizeGreaterThan(80).allSatisfy((place, line) -> {
            Listing.Line twin = second.get(line.twin());
            assertThat(twin.twin()).isEqualTo(place);
            assertThat(line.twin().file()).isEqualTo(place.file().replace("Boards", "Util"));
            assertThat(shape(twin.text())).isEqualTo(shape(line.text()));
        });
        assertThat(first.values()).filteredOn(Listing.Line::startsLongest).hasSize(1);
    }

    @Test
    void codeThatStandsTwiceGoesWithTheLongerMatchWhateverItsLayout() {
        String start = "a(1, 2, 3, 4, 5, 6, 7);\n";
        String rest = "b(8, 9);\nc(10, 11, 12, 13, 14, 15, 16);\n";
        Alignment aligned = Alignment.of(
                Map.of("A.java", "class A { void f() {\n" + start + rest + "} }"),
                Map.of(
                        "B.java",
                        "class B { int g(int x) {\n" + start + "}\nlong h() {\n" + start + "\n// so\n" + rest + "} }"),
                Fingerprint.of(Map.of()));

        assertThat(aligned.first().get(0).lines().subList(1, 4))
                .map(line -> line.twin().line())
                .containsExactly(4, 7, 8);
        assertThat(aligned.second().get(0).lines().get(1))
                .isEqualTo(new Listing.Line(start.strip(), true, null, false));
    }

    @Test
    @Timeout(30)
    void aWorkThatRepeatsItselfIsAlignedQuickly() {
        Map<String, String> table =
                Map.of("A.java", "class A { int[] a = {\n" + "0, 0, 0, 0, 0, 0, 0, 0, 0, 0,\n".repeat(2400));

        assertThat(linked(Alignment.of(table, table, Fingerprint.of(Map.of())).first()))
                .hasSize(2401)
                .allSatisfy((place, line) -> assertThat(line.twin()).isEqualTo(place));
    }

    private static Map<Listing.Place, Listing.Line> linked(List<Listing> listings) {
        Map<Listing.Place, Listing.Line> linked = new HashMap<>();
        listings.forEach(listing -> IntStream.range(0, listing.lines().size())
                .filter(line -> listing.lines().get(line).twin() != null)
                .forEach(line -> linked.put(
                        new Listing.Place(listing.file(), line), listing.lines().get(line))));
        return linked;
    }

    /** Returns a line without its names, its comment and its layout. */
    private static String shape(String line) {
        return line.replaceAll("//.*|\\b(public|private|static|final)\\b|[{}]", "")
                .replaceAll("[A-Za-z_]\\w*", "x")
                .replaceAll("\\s", "");
    }

    @Property(seed = "6", tries = 200)
    void anyTextHasAListing(
            @ForAll @Chars({'"', '\'', '\\', '/', '*', '\n', '\r', 'a', '(', '{', '}', ';', ' '}) String text) {
        Map<String, String> sources = Map.of("A.java", "class A { void a() { a(1, 2, 3, 4, 5, 6, 7); " + text);
        assertThat(Alignment.of(sources, sources, Fingerprint.of(Map.of()))
                        .first()
                        .get(0)
                        .lines()
                        .get(0)
                        .twin())
                .isEqualTo(new Listing.Place("A.java", 0));
    }
}
