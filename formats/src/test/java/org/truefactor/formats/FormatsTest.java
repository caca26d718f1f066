package org.truefactor.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.truefactor.formats.io.FileBytes;

class FormatsTest {
    private static final String CSV = "größe,b\n1.5,2\n4,3\n2,8\n";
    private static final double[][] ROWS = {{1.5, 2}, {4, 3}, {2, 8}};

    @Test
    void gzipIsUnpackedAndDamageIsNamed() throws IOException {
        byte[] packed = gzip(CSV);
        assertThat(new Read().bytes(packed).rows()).isDeepEqualTo(ROWS);
        assertThatThrownBy(() -> new Read().bytes(Arrays.copyOf(packed, packed.length - 6)))
                .hasMessageContaining("cut short");
    }

    @Test
    void aZipFileOfOneTableIsUnpacked() throws IOException {
        assertThat(new Read().bytes(zip("My survey.csv", "__MACOSX/._x")).rows())
                .isDeepEqualTo(ROWS);
        assertThatThrownBy(() -> new Read().bytes(zip("a.csv", "b.csv"))).hasMessageContaining("several files");
        assertThatThrownBy(() -> new Read().bytes(zip("mimetype"))).hasMessageContaining("OpenDocument");
    }

    @Test
    void unpackingHasALimit() throws IOException {
        try (FileBytes small = FileBytes.copy("small.gz", out -> out.write(new byte[1000]))) {
            small.checkUnpacked(1L << 30);
            assertThatThrownBy(() -> small.checkUnpacked((1L << 30) + 1))
                    .hasMessageContainingAll("small.gz", "1024 MiB");
        }
    }

    @Test
    void anEncodingIsMarkedOrNamedButNeverGuessed() {
        assertThat(new Read().bytes(CSV.getBytes(UTF_16)).names()).contains("größe");
        assertThat(new Read().bytes(("\ufeff" + CSV).getBytes(UTF_16LE)).rows()).isDeepEqualTo(ROWS);
        assertThat(Read.with(o -> o.encoding = ISO_8859_1)
                        .bytes(CSV.getBytes(ISO_8859_1))
                        .names())
                .contains("größe");
        assertThatThrownBy(() -> new Read().bytes(CSV.getBytes(ISO_8859_1)))
                .hasMessageContaining("--encoding windows-1252");
        assertThatThrownBy(() -> new Read().bytes(("a,b\n" + "1,x\n".repeat(5000) + "2,é\n").getBytes(ISO_8859_1)))
                .hasMessageContaining("--encoding windows-1252");
        assertThatThrownBy(() -> new Read().bytes(CSV.getBytes(UTF_16LE))).hasMessageContaining("--encoding UTF-16LE");
    }

    @ParameterizedTest
    @CsvSource({"<stata_dta><header>,Stata", "HEADER RECORD*******LIBRARY,SAS", "\u00d0\u00cf\u0011\u00e0,xls"})
    void otherProgramsFilesGetAdvice(String start, String program) {
        assertThatThrownBy(() -> new Read().bytes(start.getBytes(ISO_8859_1)))
                .hasMessageContaining(program)
                .hasMessageFindingMatch("(?i)csv");
    }

    @Test
    void aSheetIsReadWithItsDatesAsTextWhereverTheTableStands() throws IOException {
        Read.Result result = new Read().bytes(workbook(sheet -> {}));
        assertThat(result.names()).containsExactly("größe", "b");
        assertThat(result.rows()).isDeepEqualTo(ROWS);
        assertThat(result.note("text-columns")).contains("day and note");
        assertThat(result.note("sheet")).contains("Data", "Notes", "--sheet");
    }

    @Test
    void aSheetsFaultsNameItsOwnRow() {
        assertThatThrownBy(() -> new Read().bytes(workbook(sheet -> sheet.value(6, 2, "x8"))))
                .hasMessageContainingAll("row 7", "column b", "x8");
        assertThatThrownBy(() -> new Read().bytes(workbook(sheet -> sheet.formula(6, 2, "1+1"))))
                .hasMessageContainingAll("C7", "formula");
    }

    @Test
    void aSheetWithoutATableNamesTheOthers() throws IOException {
        byte[] book = workbook(sheet -> {});
        assertThatThrownBy(() -> Read.with(o -> o.sheet = "Nope").bytes(book))
                .hasMessageContainingAll("Nope", "Data and Notes");
        assertThat(Read.with(o -> o.sheet = "data").bytes(book).rows()).isDeepEqualTo(ROWS);
        byte[] textFirst = workbook(sheet -> IntStream.range(4, 7).forEach(i -> {
            sheet.value(i, 1, "word " + i);
            sheet.value(i, 2, "other " + i);
        }));
        assertThatThrownBy(() -> new Read().bytes(textFirst)).hasMessageContainingAll("no numeric", "Notes", "--sheet");
        assertThatThrownBy(() -> new Read().bytes(Arrays.copyOf(book, book.length / 2)))
                .hasMessageContaining("damaged");
    }

    /** A title, then the table from B4, with a date and a note of two lines in each row. */
    private static byte[] workbook(Consumer<Worksheet> change) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (var book = new org.dhatim.fastexcel.Workbook(bytes, "test", "1.0")) {
            Worksheet sheet = book.newWorksheet("Data");
            sheet.value(0, 0, "Title");
            List<String> names = List.of("größe", "b", "day", "note");
            IntStream.range(0, names.size()).forEach(j -> sheet.value(3, 1 + j, names.get(j)));
            for (int i = 0; i < ROWS.length; i++) {
                sheet.value(4 + i, 1, ROWS[i][0]);
                sheet.style(4 + i, 1).format("0.00\" days\";[Red]-0.00").set();
                sheet.value(4 + i, 2, ROWS[i][1]);
                sheet.value(4 + i, 3, LocalDate.of(2024, 3, 9 - i));
                sheet.style(4 + i, 3).format("dd/mm/yyyy").set();
                sheet.value(4 + i, 4, "two\nlines");
            }
            change.accept(sheet);
            book.newWorksheet("Notes").value(0, 0, "Nothing here");
        }
        return bytes.toByteArray();
    }

    private static byte[] zip(String... names) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(bytes)) {
            for (String name : names) {
                out.putNextEntry(new ZipEntry(name));
                out.write(CSV.getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }

    private static byte[] gzip(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(bytes)) {
            out.write(text.getBytes(UTF_8));
        }
        return bytes.toByteArray();
    }
}
