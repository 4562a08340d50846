package org.tilejudge.practice.drill;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.text.Normalizer;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.tilejudge.judge.search.Algorithm;
import org.tilejudge.message.Language;
import org.tilejudge.message.Message;
import org.tilejudge.support.BundledFiles;
import org.tilejudge.support.InputErrors;

/** The drills, the easiest first. A drill's texts and model solution are resources in the folder of its {@link #id}. */
public enum Drill {
    NEIGHBOURS("neighbours", 10, Signature.NEIGHBOURS),
    SOLVABLE("solvable", 15, Signature.SOLVABLE),
    RANK("rank", 20, Signature.RANK),
    BFS_DISTANCE("bfs-distance", 20, Signature.DISTANCE),
    BFS_PATH("bfs-path", 25, Signature.PATH),
    DLS("dls", 20, Signature.SEARCH),
    IDDFS("iddfs", 25, Signature.PATH),
    IDDFS_PLUS("iddfs+", 30, Signature.PATH_TO_TEST),
    BIDIRECTIONAL("bidirectional", 35, Signature.PATH),
    ASTAR("astar", 35, Signature.PATH),
    IDASTAR("idastar", 35, Signature.PATH);

    private final String id;
    private final int minutes;
    private final Signature signature;

    Drill(String id, int minutes, Signature signature) {
        this.id = id;
        this.minutes = minutes;
        this.signature = signature;
    }

    /** Returns the drill with this id or this number on the ladder, also as a Chinese keyboard types them. */
    public static Drill named(String typed) {
        String name = Normalizer.normalize(typed, Normalizer.Form.NFKC).strip().toLowerCase(Locale.ROOT);
        return Arrays.stream(values())
                .filter(drill -> drill.id.equals(name)
                        || Integer.toString(drill.number()).equals(name))
                .findFirst()
                .orElseThrow(() -> InputErrors.unknown(
                        Message.of("practice.column.drill"),
                        name,
                        Arrays.stream(values()).map(Drill::id).toList()));
    }

    /** Returns its name in commands and in the history. */
    public String id() {
        return id;
    }

    /** Returns its place on the ladder, from 1. */
    public int number() {
        return List.of(values()).indexOf(this) + 1;
    }

    /** Returns the time that an interviewer would give it. */
    public Duration budget() {
        return Duration.ofMinutes(minutes);
    }

    /** Returns the methods to write. */
    public List<Signature> signatures() {
        return this == RANK ? List.of(signature, Signature.UNRANK) : List.of(signature);
    }

    /** Returns the kind of search that it asks for, if it is one. */
    public Optional<Algorithm> algorithm() {
        return Optional.ofNullable(
                switch (this) {
                    case NEIGHBOURS, SOLVABLE, RANK -> null;
                    case BFS_DISTANCE, BFS_PATH -> Algorithm.BFS;
                    case DLS -> Algorithm.DFS;
                    case IDDFS, IDDFS_PLUS -> Algorithm.IDDFS;
                    case BIDIRECTIONAL -> Algorithm.BIDIRECTIONAL;
                    case ASTAR -> Algorithm.ASTAR;
                    case IDASTAR -> Algorithm.IDASTAR;
                });
    }

    /** Tells whether its task says that there always is a path. */
    boolean promisesAPath() {
        return this == IDDFS || this == IDDFS_PLUS || this == IDASTAR;
    }

    /** Makes its tests, which are the same every time. */
    public Cases cases() {
        return switch (this) {
            case NEIGHBOURS -> BasicCases.neighbours();
            case SOLVABLE -> BasicCases.solvable();
            case RANK -> BasicCases.rank();
            case BFS_DISTANCE -> SearchCases.breadthFirst(SearchCase::askDistance);
            case BFS_PATH -> SearchCases.breadthFirst(SearchCase::askPath);
            case DLS -> SearchCases.depthLimited();
            case IDDFS -> SearchCases.deepening();
            case IDDFS_PLUS -> SearchCases.remembering();
            case BIDIRECTIONAL -> SearchCases.bidirectional();
            case ASTAR -> SearchCases.bestFirst();
            case IDASTAR -> SearchCases.bounded();
        };
    }

    /** Returns the command that makes one of its calls. */
    public String runCommand(TestCall call) {
        return String.join(" ", "tilejudge practice", "run", id, call.words());
    }

    /** Returns the source of its model solution. */
    public String model() {
        return resource("Solution.java.txt");
    }

    /** Returns the file that a candidate starts from: the prompt as a comment, and methods that do nothing. */
    public String starterCode(Language language) {
        Lesson lesson = Lesson.of(this, language);
        String comment = (lesson.title() + "\n\n" + lesson.statement())
                .lines()
                .map(line -> ("// " + line).stripTrailing() + "\n")
                .collect(joining());
        String imports = signature == Signature.PATH_TO_TEST ? "import java.util.function.Predicate;\n" : "";
        return comment + "\nimport java.util.*;\n" + imports + "\nclass Solution {\n\n"
                + signatures().stream().map(Signature::stub).collect(joining("\n")) + "}\n";
    }

    String resource(String name) {
        return new String(BundledFiles.read("org/tilejudge/practice/drill/" + id + "/" + name), UTF_8);
    }
}
