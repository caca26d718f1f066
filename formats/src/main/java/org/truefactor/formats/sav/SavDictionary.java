package org.truefactor.formats.sav;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.truefactor.data.RawColumn;
import org.truefactor.data.Schema;
import org.truefactor.formats.io.FileBytes;
import org.truefactor.internal.screen.CellText;
import org.truefactor.run.Job;
import org.truefactor.run.Refusal;

/** The header and the records before a system file's cases. */
final class SavDictionary {
    private static final int LAYOUT_CODE = 64;
    private static final int HEADER = 176;

    /** A very long string counts this many bytes for each of its segments but the last. */
    private static final int COUNTED_SEGMENT = 252;

    final ByteOrder order;

    /** 0 for none, 1 for bytecodes, 2 for bytecodes in zlib blocks. */
    final int compression;

    final double bias;

    /** Negative if the writer did not know. */
    final int cases;

    final long dataStart;
    final List<SavVariable> variables = new ArrayList<>();
    final Optional<SavVariable> weight;
    double systemMissing = -Double.MAX_VALUE;

    private final FileBytes file;
    private final SavInput in;

    /** The variable that starts at each slot. Records count a string's continuations too. */
    private final Map<Integer, SavVariable> bySlot = new HashMap<>();

    private final Map<Integer, ByteBuffer> extensions = new HashMap<>();
    private int slots;
    private int continuationsDue;

    SavDictionary(FileBytes file) throws IOException {
        this.file = file;
        order = new SavInput(file, LAYOUT_CODE, ByteOrder.BIG_ENDIAN).integer() >>> 8 == 0
                ? ByteOrder.BIG_ENDIAN
                : ByteOrder.LITTLE_ENDIAN;
        in = new SavInput(file, 0, order);
        ByteBuffer header = in.bytes(HEADER);
        compression = header.getInt(72);
        int weightIndex = header.getInt(76);
        cases = header.getInt(80);
        bias = header.getDouble(84);
        require(compression >= 0 && compression <= 2 && Double.isFinite(bias), "its header is not valid");
        for (int type = in.integer(); type != 999; type = in.integer()) {
            Job.check();
            switch (type) {
                case 2 -> variable();
                case 3 -> valueLabels();
                case 6 -> in.bytes(80L * in.integer());
                case 7 -> extensions.put(in.integer(), in.bytes((long) in.integer() * in.integer()));
                default -> require(false, "byte " + in.position() + " starts no known record");
            }
        }
        in.integer();
        dataStart = in.position();
        require(slots > 0 && continuationsDue == 0, "its list of variables is not whole");
        weight = Optional.ofNullable(bySlot.get(weightIndex - 1)).filter(variable -> variable.width == 0);
        require(weightIndex == 0 || weight.isPresent(), "its weight is no numeric variable");
        try {
            applyExtensions();
        } catch (BufferUnderflowException | IndexOutOfBoundsException | NumberFormatException e) {
            throw SavInput.damaged(file, "its record of long strings is not valid");
        }
    }

    /** The length of a case, in units of eight bytes. */
    int slots() {
        return slots;
    }

    /** The encoding that the file names, or else its code page. Old files have neither, or only say "ASCII". */
    Charset encoding() {
        ByteBuffer machine = extension(3);
        int page = machine.limit() < 32 ? 0 : machine.getInt(28);
        String name = text(20).trim();
        if (name.isEmpty()) {
            name = page == 65001
                    ? "UTF-8"
                    : page > 28590 && page < 28606
                            ? "ISO-8859-" + (page - 28590)
                            : "windows-" + (page < 874 || page == 20127 ? 1252 : page);
        }
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException unknown) {
            throw file.malformed(
                            "is in the encoding " + CellText.shown(name) + ", which Java does not know. Name another"
                                    + " 'encoding', or save the file in SPSS's Unicode mode.")
                    .withOption("encoding");
        }
    }

    private void variable() throws IOException {
        int width = in.integer();
        boolean labelled = in.integer() != 0;
        int codes = in.integer();
        int format = (in.integer() >> 16) & 0xff;
        in.integer();
        SavVariable variable = new SavVariable(slots++, width, format, SavVariable.unpadded(in.text(8, 0)));
        require(
                width >= -1
                        && width <= SavVariable.SEGMENT
                        && (width < 0) == (continuationsDue > 0)
                        && codes >= -3
                        && codes <= 3
                        && codes != -1,
                "the record of variable " + (variables.size() + 1) + " is not valid");
        if (labelled) {
            int length = in.integer();
            variable.label = in.text(length, -length & 3);
        }
        for (int i = 0; i < Math.abs(codes); i++) {
            if (width > 0) {
                variable.missingTexts.add(SavVariable.unpadded(in.text(8, 0)));
            } else if (codes < 0 && i == 0) {
                ByteBuffer range = in.bytes(16);
                variable.missing.add(new RawColumn.MissingRange(range.getDouble(), range.getDouble()));
                i++;
            } else {
                double code = in.bytes(8).getDouble();
                variable.missing.add(new RawColumn.MissingRange(code, code));
            }
        }
        continuationsDue = width < 0 ? continuationsDue - 1 : Math.max(0, width - 1) / 8;
        if (width >= 0) {
            variables.add(variable);
            bySlot.put(variable.slot, variable);
        }
        if (variables.size() > Schema.MOST_COLUMNS) {
            throw new Refusal(
                    Refusal.Code.TOO_LARGE,
                    file.title() + " has more than the limit of " + Schema.MOST_COLUMNS + " columns.");
        }
    }

    /** One set of labels, then the variables that share it. */
    private void valueLabels() throws IOException {
        Map<Double, String> labels = new HashMap<>();
        for (int count = in.integer(); count > 0; count--) {
            double value = in.bytes(8).getDouble();
            int length = in.bytes(1).get() & 0xff;
            labels.put(value + 0.0, in.text(length, -(length + 1) & 7));
        }
        require(in.integer() == 4, "some value labels belong to no variable");
        for (int count = in.integer(); count > 0; count--) {
            SavVariable variable = bySlot.get(in.integer() - 1);
            if (variable != null && variable.width == 0) {
                variable.valueLabels = labels;
            }
        }
    }

    private void applyExtensions() {
        if (extension(4).limit() >= Double.BYTES) {
            systemMissing = extension(4).getDouble(0);
        }
        Map<String, String> widths = pairs(14);
        Map<String, String> names = pairs(13);
        List<SavVariable> segments = List.copyOf(variables);
        Map<String, SavVariable> byName = new HashMap<>();
        variables.clear();
        for (int i = 0; i < segments.size(); i++) {
            SavVariable variable = segments.get(i);
            String width = widths.get(variable.name);
            if (width != null && variable.width == SavVariable.SEGMENT) {
                variable.width = Integer.parseInt(width.trim());
                i += Math.max(0, variable.width - 1) / COUNTED_SEGMENT;
                int bytes = 8 * ((i + 1 < segments.size() ? segments.get(i + 1).slot : slots) - variable.slot);
                require(
                        i < segments.size()
                                && variable.width > 0
                                && variable.width + (variable.width - 1) / SavVariable.SEGMENT <= bytes,
                        "a long string lacks its segments");
            }
            variable.name = names.getOrDefault(variable.name, variable.name);
            variables.add(variable);
            byName.put(variable.name, variable);
        }
        for (ByteBuffer codes = extension(22); codes.hasRemaining(); ) {
            SavVariable variable = byName.get(text(codes, codes.getInt()));
            int count = codes.get();
            int length = codes.getInt();
            for (int i = 0; i < count; i++) {
                // Old versions of PSPP repeat the length before each value.
                if (i > 0 && codes.getInt(codes.position()) == length) {
                    codes.getInt();
                }
                String code = SavVariable.unpadded(text(codes, length));
                if (variable != null) {
                    variable.missingTexts.add(code);
                }
            }
        }
    }

    /** A record of the form SHORT=value, with tabs between. */
    private Map<String, String> pairs(int subtype) {
        Map<String, String> pairs = new HashMap<>();
        for (String pair : text(subtype).split("\t", -1)) {
            int sign = pair.indexOf('=');
            if (sign > 0) {
                pairs.put(pair.substring(0, sign), pair.substring(sign + 1));
            }
        }
        return pairs;
    }

    private ByteBuffer extension(int subtype) {
        return extensions.getOrDefault(subtype, ByteBuffer.allocate(0));
    }

    private String text(int subtype) {
        return new String(extension(subtype).array(), ISO_8859_1);
    }

    private static String text(ByteBuffer record, int length) {
        String text = ISO_8859_1.decode(record.slice(record.position(), length)).toString();
        record.position(record.position() + length);
        return text;
    }

    private void require(boolean sound, String fault) {
        if (!sound) {
            throw SavInput.damaged(file, fault);
        }
    }
}
