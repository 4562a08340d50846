package org.tilejudge.authoring;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Node;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.check.Check;
import org.tilejudge.judge.check.Checker;
import org.tilejudge.puzzle.Parity;
import org.tilejudge.puzzle.ShortestPaths;
import org.tilejudge.support.BundledFiles;
import org.tilejudge.view.page.Markdown;

/** A Markdown statement as a package needs it: in LaTeX for Kattis, in HTML for DOMjudge, and its example as a test. */
record PackageStatement(Problem problem, String markdown) {

    /** Two code blocks of the statement, and the test that they make. */
    private record Example(FencedCodeBlock input, FencedCodeBlock output, TestCase test) {}

    /** Returns the first two code blocks in a row that are an input with a board to solve and a best answer to it. */
    Optional<TestCase> example() {
        return exampleIn(body()).map(Example::test);
    }

    /** Returns a page that needs no other file. */
    String html() {

        return new String(BundledFiles.read("org/tilejudge/authoring/statement.html"), UTF_8)
                .formatted(StringEscapeUtils.escapeHtml4(problem.title()), Markdown.html(body()));
    }

    /** Leaves out a section that holds only the example, since Kattis prints the samples below the statement. */
    String latex() {
        Node body = body();
        exampleIn(body).ifPresent(example -> {
            Node after = example.output().getNext();
            if (example.input().getPrevious() instanceof Heading heading
                    && example.input().getNext() == example.output()
                    && (after == null || after instanceof Heading)) {
                List.of(heading, example.input(), example.output()).forEach(Node::unlink);
            }
        });
        return Latex.of(problem.title(), body);
    }

    /** The problem's title stands for the statement's own. */
    private Node body() {
        Node document = Markdown.parse(markdown);
        blocks(document, Heading.class).stream()
                .filter(heading -> heading.getLevel() == 1)
                .limit(1)
                .forEach(Node::unlink);
        return document;
    }

    private Optional<Example> exampleIn(Node body) {
        if (!(problem.question() instanceof Question.Puzzles asked)) {
            return Optional.empty();
        }
        List<FencedCodeBlock> blocks = blocks(body, FencedCodeBlock.class);
        return IntStream.range(1, blocks.size())
                .mapToObj(index -> asExample(asked, blocks.get(index - 1), blocks.get(index)))
                .flatMap(Optional::stream)
                .findFirst();
    }

    private static Optional<Example> asExample(Question.Puzzles asked, FencedCodeBlock input, FencedCodeBlock output) {
        try {
            List<Puzzle> puzzles = asked.format().readInput(input.getLiteral());
            if (puzzles.stream().allMatch(each -> each.isSolved() || !Parity.reachable(each.start(), each.goal()))
                    || (asked.boards() == Problem.Boards.ONE && puzzles.size() > 1)) {
                return Optional.empty();
            }
            TestCase test = StatementWriter.example(asked.format(), puzzles, output.getLiteral());
            // Without a table, its lengths are taken to be the shortest, like those of any answer file.
            TestCase posed =
                    ShortestPaths.hasTable(asked.format().goal()) ? TestCase.of(test.name(), test.input()) : test;
            return new Checker(asked, posed).check(test.answer()) instanceof Check.Right right && right.score() == 1
                    ? Optional.of(new Example(input, output, test))
                    : Optional.empty();
        } catch (IllegalArgumentException otherCode) {
            return Optional.empty();
        }
    }

    private static <T extends Node> List<T> blocks(Node document, Class<T> kind) {
        return Stream.iterate(document.getFirstChild(), Objects::nonNull, Node::getNext)
                .filter(kind::isInstance)
                .map(kind::cast)
                .toList();
    }
}
