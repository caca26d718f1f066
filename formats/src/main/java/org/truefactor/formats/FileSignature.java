package org.truefactor.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.List;
import org.truefactor.formats.io.FileBytes;

/** What a file's first bytes say it is, with advice for the kinds that are not read. */
enum FileSignature {
    GZIP("compressed twice. Unpack it once", "\u001f\u008b"),
    ZIP("", "PK\u0003\u0004"),
    SPSS("an SPSS portable file, or one with a password. In SPSS save it as .sav, without a password"),
    STATA(
            "a Stata file. In Stata run: export delimited using data.csv, nolabel. Then give that file",
            "<stata_dta>",
            "q\u0002\u0001",
            "r\u0002\u0001",
            "s\u0002\u0001",
            "n\u0002\u0001"),
    SAS(
            "a SAS file. In SAS run PROC EXPORT with DBMS=CSV, and give that file",
            "\0\0\0\0\0\0\0\0\0\0\0\0\u00c2\u00ea\u0081`",
            "HEADER RECORD*******LIB"),
    OLD_EXCEL(
            "an old Excel workbook (xls), or one with a password. Save it as xlsx or CSV, without a password",
            "\u00d0\u00cf\u0011\u00e0"),
    R_DATA("an R data file. In R, save the table with write.csv", "RDX2\n", "RDX3\n", "X\n\0\0\0"),
    PARQUET("a Parquet file. Export the table as CSV", "PAR1\u0015"),
    ARCHIVE(
            "compressed with bzip2, xz, Zstandard or 7-Zip. Unpack it, or compress it with gzip",
            "BZh91AY",
            "\u00fd7zXZ",
            "(\u00b5/\u00fd",
            "7z\u00bc\u00af"),
    PAGE(
            "a web page, XML or PDF document, not a table. Export the table as CSV or xlsx",
            "<!DOCTYPE",
            "<!doctype",
            "<html",
            "<?xml",
            "%PDF-"),
    TEXT("");

    private final String advice;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> starts;

    FileSignature(String advice, String... starts) {
        this.advice = advice;
        this.starts = List.of(starts);
    }

    static FileSignature of(FileBytes content) {
        String head = new String(content.bytes(0, 512), ISO_8859_1);
        for (FileSignature signature : values()) {
            for (String start : signature.starts) {
                if (head.startsWith(start)) {
                    return signature;
                }
            }
        }
        // A portable file has its mark after a banner.
        return head.contains("SPSS PORT FILE") || head.startsWith("ENCRYPTEDSAV", 8) ? SPSS : TEXT;
    }

    void refuseUnlessText(FileBytes content) {
        if (this != TEXT) {
            throw content.malformed("is " + advice + ".");
        }
    }
}
