package org.truefactor.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipInputStream;
import org.truefactor.formats.io.FileBytes;
import org.truefactor.run.Job;

/** Unpacks a gzip file, or a zip file of one table, as survey platforms deliver them. */
final class Archives {
    private Archives() {}

    /** Gives a temporary copy and closes the archive. Any other file, such as a workbook, is given back as it is. */
    static FileBytes unpacked(FileBytes file) {
        FileSignature signature = FileSignature.of(file);
        if (signature != FileSignature.GZIP && !(signature == FileSignature.ZIP && startsWithTable(file))) {
            return file;
        }
        try (file;
                InputStream in = signature == FileSignature.GZIP
                        ? new GZIPInputStream(file.stream(0), 1 << 16)
                        : new ZipInputStream(new BufferedInputStream(file.stream(0), 1 << 16), ISO_8859_1)) {
            return FileBytes.copy(file.name(), out -> {
                if (in instanceof ZipInputStream zip) {
                    zip.getNextEntry();
                }
                copy(in, out, file);
                ZipEntry more = in instanceof ZipInputStream zip ? zip.getNextEntry() : null;
                if (more != null && !more.getName().startsWith("__MACOSX/")) {
                    throw file.malformed("is a zip archive of several files. Unpack it, and name the table.");
                }
            });
        } catch (EOFException | ZipException e) {
            throw file.malformed("is a compressed file that is damaged or cut short. Fetch it again.");
        } catch (IOException e) {
            throw file.unreadable(e);
        }
    }

    private static boolean startsWithTable(FileBytes file) {
        try (ZipInputStream zip = new ZipInputStream(file.stream(0), ISO_8859_1)) {
            ZipEntry first = zip.getNextEntry();
            return first != null && first.getName().matches("(?i).*\\.(csv|tsv|z?sav|xlsx|arff)");
        } catch (IOException | IllegalArgumentException unusual) {
            return false; // The reader of workbooks knows more forms, and says what is wrong.
        }
    }

    private static void copy(InputStream in, OutputStream out, FileBytes packed) throws IOException {
        byte[] buffer = new byte[1 << 16];
        long total = 0;
        for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
            Job.check();
            total += count;
            packed.checkUnpacked(total);
            out.write(buffer, 0, count);
        }
    }
}
