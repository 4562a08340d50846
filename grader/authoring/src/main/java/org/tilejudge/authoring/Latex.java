package org.tilejudge.authoring;

import static java.util.stream.Collectors.joining;

import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.ext.gfm.tables.TableHead;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.BulletList;
import org.commonmark.node.Code;
import org.commonmark.node.CustomBlock;
import org.commonmark.node.CustomNode;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;

/** Writes a Markdown statement as the LaTeX that a package must have. */
final class Latex extends AbstractVisitor {
    private final StringBuilder out = new StringBuilder();

    private Latex() {}

    static String of(String title, Node body) {
        Latex latex = new Latex();
        body.accept(latex);
        // problemtools shows the name in this comment wherever it can't show LaTeX.
        return "%% plainproblemname: " + title.replaceAll("\\R", " ") + "\n\\problemname{" + escaped(title) + "}\n\n"
                + latex.out;
    }

    @Override
    public void visit(Heading heading) {
        wrap("\\section*{", heading, "}\n\n");
    }

    @Override
    public void visit(CustomBlock table) {
        int columns = 0;
        for (Node cell = table.getFirstChild().getFirstChild().getFirstChild(); cell != null; cell = cell.getNext()) {
            columns++;
        }
        wrap("\\begin{tabular}{" + "l".repeat(columns) + "}\n", table, "\\end{tabular}\n\n");
    }

    @Override
    public void visit(CustomNode part) {
        if (part instanceof TableCell) {
            // The braces keep a bracket or a star from being read as part of the line break before it.
            wrap("{", part, part.getNext() == null ? "} \\\\\n" : "} & ");
        } else {
            wrap("", part, part instanceof TableHead ? "\\hline\n" : "");
        }
    }

    @Override
    public void visit(Paragraph paragraph) {
        wrap("", paragraph, "\n\n");
    }

    @Override
    public void visit(StrongEmphasis strong) {
        wrap("\\textbf{", strong, "}");
    }

    @Override
    public void visit(Emphasis emphasis) {
        wrap("\\emph{", emphasis, "}");
    }

    @Override
    public void visit(BulletList list) {
        wrap("\\begin{itemize}\n", list, "\\end{itemize}\n\n");
    }

    @Override
    public void visit(OrderedList list) {
        wrap("\\begin{enumerate}\n", list, "\\end{enumerate}\n\n");
    }

    @Override
    public void visit(ListItem item) {
        wrap("\\item{} ", item, "");
    }

    @Override
    public void visit(Text text) {
        out.append(escaped(text.getLiteral()));
    }

    @Override
    public void visit(Code code) {
        out.append("\\texttt{").append(escaped(code.getLiteral())).append('}');
    }

    @Override
    public void visit(SoftLineBreak lineBreak) {
        out.append('\n');
    }

    @Override
    public void visit(HardLineBreak lineBreak) {
        out.append("\\\\{}\n");
    }

    @Override
    public void visit(FencedCodeBlock block) {
        lines(block.getLiteral());
    }

    @Override
    public void visit(IndentedCodeBlock block) {
        lines(block.getLiteral());
    }

    /** Not {@code verbatim}, which the text itself could end. */
    private void lines(String text) {
        out.append("\\begin{flushleft}\\ttfamily\n")
                .append(text.lines()
                        .map(line -> "\\mbox{" + escaped(line).replace(' ', '~') + "}")
                        .collect(joining("\\\\\n")))
                .append("\n\\end{flushleft}\n\n");
    }

    private void wrap(String before, Node node, String after) {
        out.append(before);
        visitChildren(node);
        out.append(after);
    }

    private static String escaped(String text) {
        return text.codePoints()
                .mapToObj(c -> switch (c) {
                    case '\\' -> "\\textbackslash{}";
                    case '~' -> "\\textasciitilde{}";
                    case '^' -> "\\textasciicircum{}";
                    case '×' -> "$\\times$";
                    case '{', '}', '$', '&', '#', '_', '%' -> "\\" + (char) c;
                    default -> Character.toString(c);
                })
                .collect(joining());
    }
}
