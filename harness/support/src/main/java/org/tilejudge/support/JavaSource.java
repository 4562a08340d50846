package org.tilejudge.support;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The outline of a Java source that may not compile. An edit keeps every line's number. */
public final class JavaSource {
    private static final String NAME = "\\p{javaJavaIdentifierStart}\\p{javaJavaIdentifierPart}*+";
    private static final Pattern WORD = Pattern.compile(NAME);
    private static final Pattern DECLARATION =
            Pattern.compile("(?<![.\\w])(?:class|interface|enum|record)\\s++(" + NAME + ")");
    private static final Pattern MAIN = Pattern.compile("\\bvoid\\s++main\\b");
    private static final Pattern PACKAGE_LINE = Pattern.compile("\\bpackage\\s[^;]*+;");
    private static final Pattern PACKAGE_NAME = Pattern.compile("(?m)^\\s*package\\s+([^;\\s]+)\\s*;");
    private static final Pattern IMPORT =
            Pattern.compile("\\bimport\\s++(static\\s++)?(" + NAME + "(?:\\s*+\\.\\s*+(?:" + NAME + "|\\*))*+)\\s*+;");
    private static final Pattern UNQUALIFIED_WORD = Pattern.compile("\\.\\s*+" + NAME + "|(" + NAME + ")");
    private static final Pattern NOT_A_BREAK = Pattern.compile("[^\r\n]");

    private final String text;
    private final String code;

    /** A pair of braces, with what stands between it and the declaration before. */
    private record Block(int start, int open, int end, String header) {
        Optional<String> declaredType() {
            return DECLARATION.matcher(header).results().findFirst().map(found -> found.group(1));
        }
    }

    /**
     * An import declaration, between two offsets in the text.
     *
     * @param name what it imports, which may end in a star
     */
    public record Import(String name, boolean isStatic, int start, int end) {
        /** Returns the type's simple name, if it imports a single type. */
        public Optional<String> singleType() {
            return isStatic || name.endsWith("*")
                    ? Optional.empty()
                    : Optional.of(name.substring(name.lastIndexOf('.') + 1));
        }
    }

    /** Reads this text. */
    public JavaSource(String text) {
        this.text = text;
        this.code = JavaLexer.withoutCommentsAndLiterals(text);
    }

    /** Returns the text without its comments, strings, characters and spaces. */
    public String bareCode() {
        return code.replaceAll("\\s+", "");
    }

    /** Returns the text with spaces for its comments, strings and characters. */
    public String code() {
        return code;
    }

    /** Returns a text that is the same for all sources that differ only in comments, layout and line ends. */
    public String withoutLayout() {
        return JavaLexer.withoutLayout(text);
    }

    /** Returns the package's name and a dot, or nothing for the unnamed package. */
    public String packagePrefix() {
        return PACKAGE_NAME
                .matcher(code)
                .results()
                .findFirst()
                .map(line -> line.group(1) + ".")
                .orElse("");
    }

    /** Returns the full names of its top-level types. */
    public List<String> types() {
        String prefix = packagePrefix();
        return blocks(0, code.length()).stream()
                .flatMap(block -> block.declaredType().stream())
                .map(prefix::concat)
                .toList();
    }

    /** Returns the {@link #code} of each top-level type, by its full name. */
    public Map<String, String> declarations() {
        String prefix = packagePrefix();
        Map<String, String> declarations = new LinkedHashMap<>();
        for (Block block : blocks(0, code.length())) {
            block.declaredType()
                    .ifPresent(name -> declarations.put(prefix + name, code.substring(block.start, block.end)));
        }
        return declarations;
    }

    /** Tells whether it has a {@code main} outside any class, as Java 25 allows. */
    public boolean isCompact() {
        return blocks(0, code.length()).stream()
                .anyMatch(block -> block.declaredType().isEmpty() && hasMain(block.header));
    }

    /** Tells whether some {@link #code} declares a method that may start a program. */
    public static boolean hasMain(String code) {
        return MAIN.matcher(code).find();
    }

    /** Returns its imports, in order. */
    public List<Import> imports() {
        return IMPORT.matcher(code)
                .results()
                .map(found -> new Import(
                        found.group(2).replaceAll("\\s", ""), found.group(1) != null, found.start(), found.end()))
                .toList();
    }

    /** Returns the imports of single types whose simple names the code never uses, or declares for itself. */
    public List<Import> unusedImports() {
        List<Import> imports = imports();
        Set<String> used = UNQUALIFIED_WORD
                .matcher(blanked(code, imports))
                .results()
                .map(found -> found.group(1))
                .collect(toCollection(HashSet::new));
        DECLARATION.matcher(code).results().forEach(own -> used.remove(own.group(1)));
        return imports.stream()
                .filter(each ->
                        each.singleType().filter(name -> !used.contains(name)).isPresent())
                .toList();
    }

    /** Returns the text without some of its imports. */
    public String withoutImports(List<Import> unwanted) {
        return blanked(text, unwanted);
    }

    /** Returns every name and keyword in its code. */
    public Set<String> words() {
        return WORD.matcher(code).results().map(MatchResult::group).collect(toSet());
    }

    /** Returns the text without the top-level types that have these full names. */
    public String without(Set<String> types) {
        String prefix = packagePrefix();
        StringBuilder left = new StringBuilder(text);
        blocks(0, code.length()).stream()
                .filter(block -> block.declaredType()
                        .map(prefix::concat)
                        .filter(types::contains)
                        .isPresent())
                .forEach(block -> left.replace(block.start, block.end, blank(block.start, block.end)));
        return left.toString();
    }

    /** Returns the text in the package with this {@link #packagePrefix}, and without imports from its old one. */
    public String movedTo(String prefix) {
        StringBuilder moved = new StringBuilder(text);
        Pattern.compile("\\bimport\\s++" + Pattern.quote(packagePrefix()) + "(\\*|\\w++)\\s*+;")
                .matcher(code)
                .results()
                .forEach(line -> moved.replace(line.start(), line.end(), blank(line.start(), line.end())));
        PACKAGE_LINE
                .matcher(code)
                .results()
                .findFirst()
                .ifPresent(line -> moved.replace(line.start(), line.end(), blank(line.start(), line.end())));
        return (prefix.isEmpty() ? "" : "package " + prefix.substring(0, prefix.length() - 1) + "; ") + moved;
    }

    /** Returns the text with this statement as the whole body of the method that reaches this line, if one does. */
    public Optional<String> withBodyAt(int line, String statement) {
        return bodyAt(line, 0, code.length())
                .map(body -> text.substring(0, body.open + 1)
                        + statement
                        + blank(body.open + 1, body.end - 1)
                        + text.substring(body.end - 1));
    }

    private String blanked(String whole, List<Import> imports) {
        char[] left = whole.toCharArray();
        imports.forEach(each -> blank(each.start, each.end).getChars(0, each.end - each.start, left, each.start));
        return new String(left);
    }

    private Optional<Block> bodyAt(int line, int from, int to) {
        for (Block block : blocks(from, to)) {
            if (lineOf(block.open) <= line && line <= lineOf(block.end - 1)) {
                return block.declaredType().isPresent()
                        ? bodyAt(line, block.open + 1, block.end - 1)
                        : Optional.of(block)
                                .filter(body -> body.header.contains("(")
                                        && !body.header
                                                .replaceAll("(?s)\\(.*\\)", "")
                                                .contains("="));
            }
        }
        return Optional.empty();
    }

    /** Returns the outermost blocks of a stretch. Braces within an annotation's brackets begin none. */
    private List<Block> blocks(int from, int to) {
        List<Block> blocks = new ArrayList<>();
        int start = from;
        int brackets = 0;
        int at = from;
        while (at < to) {
            char next = code.charAt(at++);
            brackets = Math.max(0, brackets + (next == '(' ? 1 : 0) - (next == ')' ? 1 : 0));
            if (next == '{' && brackets == 0) {
                Block block = new Block(start, at - 1, endOfBlock(at, to), code.substring(start, at - 1));
                blocks.add(block);
                at = block.end;
                start = at;
            } else if (next == ';') {
                start = at;
            }
        }
        return blocks;
    }

    private int endOfBlock(int inside, int most) {
        int at = inside;
        for (int depth = 1; depth > 0 && at < most; at++) {
            depth += (code.charAt(at) == '{' ? 1 : 0) - (code.charAt(at) == '}' ? 1 : 0);
        }
        return at;
    }

    private long lineOf(int offset) {
        return code.substring(0, offset + 1).lines().count();
    }

    private String blank(int from, int to) {
        return NOT_A_BREAK
                .matcher(code.substring(from, to))
                .replaceAll(found -> " ".repeat(found.group().length()));
    }
}
