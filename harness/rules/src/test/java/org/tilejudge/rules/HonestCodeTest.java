package org.tilejudge.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HonestCodeTest {

    private static final String LANGUAGE = """
            sealed interface Shape permits Pair, Kind {}
            record Pair(Board board, int depth) implements Shape, Comparable<Pair> {
                public int compareTo(Pair other) { return depth - other.depth; }
            }
            enum Kind implements Shape { PLAIN, FANCY { int cost() { return 2; } }; int cost() { return 1; } }
            private int secret;
            class Inner { int peek() { return secret; } }
            interface Checked { default void check(int depth) { assert depth >= 0; } }
            void language(Board board) throws Exception {
                for (Move move : Move.values().clone()) {
                    switch (move) { case UP: secret++; break; default: secret--; }
                    secret += switch (Kind.valueOf("PLAIN")) { case PLAIN -> 1; case FANCY -> 2; };
                }
                switch (board.toString()) { case "1": return; default: }
                assert secret > 0 : "secret " + secret + " on " + board;
                Shape shape = new Pair(board, new Inner().peek());
                if (shape instanceof Pair pair) { new Checked() {}.check(pair.hashCode() + pair.toString().length()); }
                Function<int[], int[]> copy = int[]::clone;
                IntFunction<Board[]> array = Board[]::new;
                Comparator<Pair> order = (Comparator<Pair> & Serializable) (a, b) -> a.compareTo(b);
                board.moves().stream().map(board::move).map(next -> new Pair(next, 1)).sorted(order).toList();
                new EnumMap<Move, int[][]>(Move.class).put(Move.UP, new int[3][3].clone());
            }
            """;

    private static final String LIBRARY = """
            void library() throws Exception {
                System.err.printf("%s %s%n", getClass().getSimpleName(), String.format("%d", System.nanoTime()));
                new PrintWriter(new StringWriter()).println(getClass().getName() + File.separator);
                new PrintWriter(System.err, true).println(Move.UP.getDeclaringClass());
                new PrintStream(new FileOutputStream(FileDescriptor.err)).println(new Scanner("1 2").nextInt());
                try (InputStream in = getClass().getResourceAsStream("table.bin")) { in.readAllBytes(); }
                getClass().getClassLoader().getResourceAsStream("table.bin");
                MySolver.class.getResource("table.bin").openStream();
                java.lang.reflect.Array.newInstance(int[].class.getComponentType(), 9);
                Thread deep = new Thread(null, () -> new Exception().printStackTrace(), "deep", 1 << 26);
                deep.start();
                java.util.concurrent.Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
                if (DEBUG) { System.out.println(); }
                throw new java.nio.file.NoSuchFileException("table.bin");
            }
            static final boolean DEBUG = false;
            """;

    private final Project project;

    HonestCodeTest(@TempDir Path folder) {
        project = new Project(folder);
    }

    @ParameterizedTest
    @ValueSource(strings = {"-XDstringConcat=indyWithConstants", "-XDstringConcat=inline", "-g:none"})
    void ordinaryJavaBreaksNoRule(String option) {
        Path classes = project.withSolver("language(start); library();", LANGUAGE + LIBRARY)
                .compile(option);

        assertThat(TemplateRules.check(classes, Set.of("solver.MySolver"), "solver"))
                .isEmpty();
    }
}
