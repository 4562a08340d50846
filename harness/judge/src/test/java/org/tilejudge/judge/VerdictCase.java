package org.tilejudge.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tilejudge.judge.problem.Problems;
import org.tilejudge.judge.submission.InputLimits;
import org.tilejudge.judge.submission.Submissions;
import org.tilejudge.support.Texts;
import org.tilejudge.support.UserFiles;
import org.tilejudge.support.Yaml;

/** A folder of {@code testdata/verdicts}, whose README explains the keys. */
record VerdictCase(Path folder, Yaml yaml) {

    private static final Map<String, List<String>> USUAL_TESTS = Map.of(
            "eight",
            List.of("123456708 123456780\n123456780 123456780", "123084765 123804765"),
            "leetcode773",
            List.of("[[1,2,3],[4,5,0]]", "[[1,2,3],[4,0,5]]"),
            "acwing845",
            List.of("1 2 3 4 5 6 7 8 x", "1 2 3 4 5 6 7 x 8", "1 2 3 4 5 x 7 8 6"));

    static VerdictCase read(Path folder) {
        Path file = folder.resolve("case.yaml");
        return new VerdictCase(
                folder,
                Yaml.parse(
                        file.toString(),
                        UserFiles.text(file, 1),
                        "verdict",
                        "says",
                        "score",
                        "findings",
                        "problem",
                        "tests",
                        "seconds",
                        "memory-mib",
                        "structure",
                        "solver",
                        "encoding",
                        "packed",
                        "jdk"));
    }

    Optional<String> text(String key) {
        return yaml.find(key).map(value -> value.as(Function.identity()));
    }

    Optional<List<String>> list(String key) {
        return yaml.find(key)
                .map(all -> all.entries().values().stream()
                        .map(value -> value.as(Function.identity()))
                        .toList());
    }

    Job job(Path scratch) throws IOException {
        Path path = text("packed").isEmpty()
                ? folder
                : Files.write(scratch.resolve("packed.zip"), Fixtures.zip(packed(scratch)));
        Submission submission =
                Submissions.read(path, text("encoding").map(Charset::forName).orElse(UTF_8), InputLimits.DEFAULT);
        Job usual = Job.of(submission, problem());
        Job job = text("solver").map(usual::withEntry).orElse(usual);
        return text("structure")
                .map(word -> job.withStructure(Texts.choice(word, Job.Structure.values())))
                .orElse(job);
    }

    private Problem problem() {
        String named = text("problem").orElse("eight");
        Problem shipped =
                named.contains("/") ? Problems.read(folder.resolve(named).normalize()) : Problems.named(named);
        Limits usual = shipped.limits();
        Problem problem = shipped.withLimits(usual.withTime(
                        text("seconds").map(Texts::duration).orElse(usual.time()))
                .withMemory(
                        text("memory-mib").map(Texts::integer).map(Size::mib).orElse(usual.memory())));
        List<String> inputs = list("tests").orElseGet(() -> USUAL_TESTS.get(shipped.id()));
        return inputs.equals(List.of("all"))
                ? problem
                : problem.withTests(inputs.stream()
                        .map(input -> TestCase.of(input, input + "\n"))
                        .toList());
    }

    private Map<String, byte[]> packed(Path scratch) throws IOException {
        String how = text("packed").orElseThrow();
        if (how.equals("zip")) {
            return withClutter();
        }
        Map<String, byte[]> classes = Fixtures.compile(Files.readString(folder.resolve("Main.java")), scratch);
        if (how.equals("jar-for-java-99")) {
            classes.values().forEach(bytes -> ByteBuffer.wrap(bytes).putChar(6, (char) (44 + 99)));
        }
        return classes;
    }

    private Map<String, byte[]> withClutter() throws IOException {
        Map<String, byte[]> files = new TreeMap<>(Map.of("work/.git/objects/pack", new byte[20 << 20]));
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path file : paths.filter(Files::isRegularFile).toList()) {
                files.put("work/" + folder.toUri().relativize(file.toUri()).getPath(), Files.readAllBytes(file));
                files.put("__MACOSX/work/._" + UserFiles.name(file), new byte[] {0, 5, 22, 7});
            }
        }
        return files;
    }
}
