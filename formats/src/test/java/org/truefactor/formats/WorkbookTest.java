package org.truefactor.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.truefactor.data.RawTable;
import org.truefactor.run.Refusal;

/** Workbooks written by hand, after ECMA-376, for the forms that one library's writer never gives. */
class WorkbookTest {
    private static final String HEADER = "<row><c t='s'><v>0</v></c><c t='inlineStr'><is><t>b</t></is></c></row>";

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "<c><f t='shared' si='0' ref='B2:B9'>DASS21!B2+ATAN2(1,2)</f><v>7</v></c>|7",
                "<c><f t='shared' si='0'/><v>2.2999999999999998</v></c>|2.3",
                "<c t='str'><f>IF(1,1,1)</f><v></v></c>|\"\"",
                "<c t='d'><v>2024-03-09T14:30:00Z</v></c>|2024-03-09 14:30:00",
                "<c s='1'><v>45360</v></c>|2024-03-09",
                "<c s='1'><v>45360.604166666664</v></c>|2024-03-09 14:30:00",
                "<c s='2'><v>0.60416666666666663</v></c>|14:30:00",
                "<c s='3'><v>1.5000115740740741</v></c>|36:00:01",
                "<c s='4'><v>3</v></c>|3",
                "<c t='b'><v>1</v></c>|TRUE",
                "<c t='e'><v>#N/A</v></c>|#N/A"
            })
    void aCellGivesItsSavedValue(String cell, String text) throws IOException {
        try (DataFile file = new Read().open(workbook("", "", cell))) {
            RawTable table = file.table(true);
            assertThat(table.names()).containsExactly("größe", "b");
            assertThat(Read.cells(table).get(3)).containsExactly("5", text);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"''|<v/>", "''|''", "<calcPr fullCalcOnLoad=\"1\"/>|<v>0</v>"})
    void aFormulaWithoutItsResultIsRefused(String calculation, String value) {
        assertThatThrownBy(() -> new Read().bytes(workbook(calculation, "", "<c r='B5'><f>A5</f>" + value + "</c>")))
                .hasMessageContainingAll("B5", "formula");
    }

    @Test
    void hiddenColumnsAreNamed() throws IOException {
        assertThat(new Read()
                        .bytes(workbook("", "<cols><col min='2' max='16384' hidden='1'/></cols>", ""))
                        .note("hidden-columns"))
                .contains(": b.");
    }

    @Test
    void damageIsRefused() throws IOException {
        for (String cell : List.of(
                "<c t='s'><v>9</v></c>", "<c r='A5'/>", "<c r='ZZZZ5'/>", "<c s='x'/>", "<c><v>&x;</v></c>", "<c>")) {
            byte[] book = workbook("", "", cell);
            assertThatThrownBy(() -> new Read().bytes(book))
                    .isInstanceOf(Refusal.class)
                    .hasMessageContaining("damaged");
        }
    }

    /** A chart and a sheet of notes come before the data, whose last cell is given. */
    private static byte[] workbook(String calculation, String columns, String cell) throws IOException {
        String link = "<Relationship Id='%s' Type='http://x/%s' Target='%s'/>";
        Map<String, String> parts = Map.of(
                "_rels/.rels",
                "<r>" + link.formatted("a", "officeDocument", "xl/workbook.xml") + "</r>",
                "xl/_rels/workbook.xml.rels",
                "<r>" + link.formatted("c", "chartsheet", "chart.xml") + link.formatted("e", "worksheet", "empty.xml")
                        + link.formatted("d", "worksheet", "/xl/data.xml")
                        + link.formatted("s", "sharedStrings", "strings.xml")
                        + link.formatted("f", "styles", "styles.xml") + "</r>",
                "xl/workbook.xml",
                "<w xmlns:r='r'><sheet name='Chart' r:id='c'/><sheet name='Empty' r:id='e'/><sheet name='Data' r:id='d'/>"
                        + calculation + "</w>",
                "xl/empty.xml",
                "<w><row><c t='s'><v>0</v></c></row></w>",
                "xl/strings.xml",
                "<sst><si><r><t>gr_x00F6_</t></r><r><t>ße</t></r><rPh><t>guide</t></rPh></si></sst>",
                "xl/styles.xml",
                "<s><numFmt numFmtId='164' formatCode='[hh]:mm'/><numFmt numFmtId='165' formatCode='[Red]0\" days\"'/>"
                        + "<cellStyleXfs><xf numFmtId='14'/></cellStyleXfs><cellXfs><xf/><xf numFmtId='14'/><xf numFmtId='21'/>"
                        + "<xf numFmtId='164'/><xf numFmtId='165'/></cellXfs></s>",
                "xl/data.xml",
                "<w>" + columns + HEADER + "<row><c><v>1</v></c><c><v>2</v></c></row>".repeat(3)
                        + "<row><c><v>5</v></c>" + cell + "</row></w>");
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, String> part : parts.entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                zip.write(part.getValue().getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }
}
