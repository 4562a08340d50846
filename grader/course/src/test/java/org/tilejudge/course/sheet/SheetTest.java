package org.tilejudge.course.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilejudge.course.Notice;
import org.tilejudge.course.Person;
import org.tilejudge.course.assignment.Deadline;
import org.tilejudge.message.Message;
import org.tilejudge.support.NewFiles;
import org.tilejudge.support.ZipFiles;

class SheetTest {
    private static final List<Person> CLASS =
            List.of(Person.of("0012", "Synthetic A"), Person.of("0013", "合成乙"), Person.of("0014", "合成乙"));

    @TempDir
    Path folder;

    private Sheet sheet(String text, Charset saved) throws IOException {
        return Sheet.read(Files.writeString(folder.resolve("s.csv"), text, saved), UTF_8);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "id,name\n0012,合成 甲\n",
                "```csv\nid,name\n0012,合成 甲\n```\n",
                "sep=;\n名单\nid;name\n0012.0;合成 甲",
                "\uFEFF学号,姓名\r\n0012,合成 甲\r\n,\r\n\r\n",
                "\nName;Student ID\r\"合成 甲\"; 0012 ",
                "ID\tFirst name\tLast name\t\n'0012\t合成\t甲",
                "id,name\n\"=\"\"0012\"\"\",合成 甲,,"
            })
    void aRosterIsReadHoweverItWasSaved(String text) throws IOException {
        assertThat(Roster.of(sheet(text, UTF_8)))
                .extracting(entry -> entry.person().toString())
                .containsExactly("0012 合成 甲");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0012,A/0013,B           | the first row must name a column id or name
            id,name/1,A/2,B/1,C     | s.csv:4: 1 is on line 2 too
            id,name/2.02701E+11,A   | s.csv:2: a spreadsheet has rounded an id
            id,name/1,Family, Given | s.csv:2: this row has more cells
            id,name/1,A/2,"B        | s.csv:3: a quotation mark
            """)
    void whatIsUnclearIsRefused(String text, String message) {
        assertThatThrownBy(() -> Roster.of(sheet(text.replace('/', '\n'), UTF_8)))
                .hasMessageContaining(message);
    }

    @Test
    void anotherEncodingIsNamedAndNotGuessed() {
        assertThatThrownBy(() -> sheet("学号,姓名\n1,合成甲", Charset.forName("GBK")))
                .hasMessageContaining("--sheet-encoding GBK");
    }

    @ParameterizedTest
    @CsvSource({
        "12, '', 0012",
        "lab1-0013-v2, '', 0013",
        "x, asynthetic, 0012",
        "0014, 合成乙, 0014",
        "x, 合成乙, it fits 0013 合成乙 and 0014",
        "0012, 合成乙, the id is that of 0012",
        "lab-12, '', nobody"
    })
    void aStudentIsFoundByIdOrNameButNeverGuessed(String id, String name, String expected) {
        PersonIndex.Match<Person> match = new PersonIndex<>(CLASS, Function.identity()).find(Person.of(id, name));
        assertThat(
                        match instanceof PersonIndex.Match.One<Person> one
                                ? one.found().id()
                                : ((PersonIndex.Match.None<Person>) match)
                                        .reason()
                                        .english())
                .startsWith(expected);
    }

    @Test
    void aCourseSystemsNumberIsNoStudentsId() {
        Person sender = new Person("0013", "A Synthetic", Set.of("moodle:0013"));
        assertThat(new PersonIndex<>(CLASS, Function.identity()).find(sender))
                .isEqualTo(new PersonIndex.Match.One<>(CLASS.get(0), Message.NONE));
    }

    @Test
    void aRowOfNobodysIsToldOf() throws IOException {
        ByStudent<Lateness> late =
                Lateness.read(sheet("id,days late,extension\n12,3,1\n99,1,\n", UTF_8), Deadline.NONE, CLASS);
        assertThat(late.byStudent()).isEqualTo(Map.of(CLASS.get(0), new Lateness(3, 1)));
        assertThat(late.notices())
                .singleElement()
                .extracting(Notice::message)
                .asString()
                .contains("s.csv:3: the row of 99 was not used");
    }

    @Test
    void aWorkbookIsReadAsItsCsvWouldBe() throws IOException {
        Path file = folder.resolve("s.xlsx");
        try (OutputStream out = Files.newOutputStream(file);
                Workbook book = new Workbook(out, "synthetic", "1.0")) {
            book.newWorksheet("empty");
            Worksheet page = book.newWorksheet("marks");
            page.value(0, 0, "A title");
            page.value(2, 0, "学号");
            page.value(2, 1, "report");
            page.value(2, 2, "submitted");
            page.value(3, 0, 202700010001L);
            page.value(3, 1, 0.1 + 0.2);
            page.value(3, 2, LocalDateTime.of(2027, 1, 16, 0, 0));
            page.style(3, 2).format("yyyy/m/d h:mm").set();
            page.value(5, 0, "0013");
            page.value(5, 2, LocalDate.of(2027, 1, 16));
            page.style(5, 2).format("[$-804]yyyy\"年\"m\"月\"d\"日\"").set();
        }

        assertThat(Sheet.read(file, UTF_8).rows())
                .map(row -> row.line() + " " + row.cells())
                .containsExactly("4 [202700010001, 0.3, 2027-01-16T00:00]", "6 [0013, , 2027-01-16]");
        Files.writeString(file, "id,name");
        assertThatThrownBy(() -> Sheet.read(file, UTF_8)).hasMessageContaining("s.xlsx is no whole .xlsx workbook");
    }

    @Test
    void readsAWorkbookWithoutStyles() {
        Path file = folder.resolve("s.xlsx");
        ZipFiles.write(
                file,
                "",
                NewFiles.encoded(Map.of(
                        "[Content_Types].xml", """
                <Types><Override PartName="/xl/workbook.xml"
                ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml"/></Types>""",
                        "xl/workbook.xml", """
                <workbook xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships">
                <sheets><sheet name="s" sheetId="1" r:id="a"/></sheets></workbook>""",
                        "xl/_rels/workbook.xml.rels", """
                <Relationships><Relationship Id="a" Target="worksheets/sheet1.xml"/></Relationships>""",
                        "xl/worksheets/sheet1.xml", """
                <worksheet><sheetData><row r="1"><c r="A1" t="inlineStr"><is><t>id</t></is></c></row>
                <row r="2"><c r="A2"><v>7</v></c></row></sheetData></worksheet>""")));

        assertThat(Sheet.read(file, UTF_8).rows()).map(Sheet.Row::cells).containsExactly(List.of("7"));
    }
}
