package org.truefactor.cli.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.truefactor.run.Refusal;

/**
 * A file as UTF-8 text. A compressed file, a workbook or text in another encoding is converted once, into a temporary
 * copy, so that a single reader serves them all.
 *
 * @param start the offset after any byte-order mark
 * @param fromSpreadsheet whether the file's form suggests Excel, which needs a byte-order mark to read UTF-8
 */
record Text(Content content, long start, Optional<Workbook.Sheet> sheet, boolean fromSpreadsheet) {
    private static final int PEEK = 1 << 15;

    /** Takes the content over: closes it, unless the text is read from it directly. */
    static Text of(Content given, Syntax syntax) {
        Content content = Signature.of(given) == Signature.GZIP ? unpacked(given) : given;
        Text text = null;
        try {
            text = converted(content, syntax);
            return text;
        } catch (CharacterCodingException e) {
            throw notIn(syntax.encoding(), content);
        } catch (IOException e) {
            throw content.unreadable(e);
        } finally {
            if (text == null || !text.content.equals(content)) {
                content.close();
            }
        }
    }

    /** The first characters from an offset, one for each byte: enough to look for ASCII. */
    String peek(long from) {
        return new String(content.bytes(from, PEEK), ISO_8859_1);
    }

    static Refusal notIn(Charset encoding, Content content) {
        return new Refusal(content.title() + " is not " + encoding.name() + " text. Name its encoding, such as"
                + " --encoding windows-1252 for Excel's plain CSV in Western Europe and the Americas, or save it as"
                + " UTF-8.");
    }

    private static Text converted(Content content, Syntax syntax) throws IOException {
        Signature signature = Signature.of(content);
        if (signature == Signature.ZIP) {
            return Workbook.asText(content, syntax.sheet());
        }
        signature.refuseUnlessText(content);
        if (syntax.sheet().isPresent()) {
            throw new Refusal(content.title() + " is not an xlsx workbook, so it has no sheets. Leave out --sheet.");
        }
        Text text = decoded(content, syntax.encoding());
        // A stray zero byte in a cell does no harm.
        String peek = text.peek(text.start);
        if (peek.length() - peek.replace("\0", "").length() > Math.max(2, peek.length() / 20)) {
            text.content.close();
            throw new Refusal(content.title() + " is not text: it holds zero bytes. If it is UTF-16, say"
                    + " --encoding UTF-16LE. Otherwise export the table as CSV or xlsx.");
        }
        return text;
    }

    private static Text decoded(Content content, Charset declared) throws IOException {
        try (BOMInputStream in = BOMInputStream.builder()
                .setInputStream(content.stream(0))
                .setByteOrderMarks(
                        ByteOrderMark.UTF_8,
                        ByteOrderMark.UTF_16LE,
                        ByteOrderMark.UTF_16BE,
                        ByteOrderMark.UTF_32LE,
                        ByteOrderMark.UTF_32BE)
                .get()) {
            Charset encoding = in.hasBOM() ? Charset.forName(in.getBOMCharsetName()) : declared;
            if (encoding.equals(UTF_8)) {
                return new Text(content, in.hasBOM() ? in.getBOM().length() : 0, Optional.empty(), in.hasBOM());
            }
            Reader reader = new InputStreamReader(in, encoding.newDecoder());
            Content copy = Content.copy(content.name(), out -> {
                Writer writer = new OutputStreamWriter(out, UTF_8);
                reader.transferTo(writer);
                writer.flush();
            });
            return new Text(copy, 0, Optional.empty(), true);
        }
    }

    private static Content unpacked(Content packed) {
        try (packed;
                InputStream in = new GZIPInputStream(packed.stream(0), 1 << 16)) {
            return Content.copy(packed.name(), out -> {
                byte[] buffer = new byte[1 << 16];
                long total = 0;
                for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                    total += count;
                    Limits.checkUnpacked(total, packed);
                    out.write(buffer, 0, count);
                }
            });
        } catch (EOFException | ZipException e) {
            throw new Refusal(packed.title() + " is a gzip file that is damaged or cut short. Fetch it again.");
        } catch (IOException e) {
            throw packed.unreadable(e);
        }
    }
}
