package org.truefactor.report;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.TreeMap;
import java.util.zip.CRC32;
import org.truefactor.text.Fields;

/**
 * The CRC-32 of a tree's values rather than of its text, so that a changed digit is noticed, while other line ends,
 * indentation or key order are not. It is part of the model file's format and must not change.
 */
final class Checksum {
    private final CRC32 crc = new CRC32();
    private final ByteBuffer bits = ByteBuffer.allocate(Double.BYTES);

    private Checksum() {}

    static long of(Fields fields) {
        Checksum checksum = new Checksum();
        checksum.add(fields);
        return checksum.crc.getValue();
    }

    private void add(Object value) {
        if (value instanceof Fields fields) {
            new TreeMap<>(fields.entries()).forEach((key, inner) -> {
                add(key);
                add(inner);
            });
        } else if (value instanceof List<?> items) {
            items.forEach(this::add);
        } else if (value instanceof double[] vector) {
            for (double number : vector) {
                addNumber(number);
            }
        } else if (value instanceof Number number) {
            addNumber(number.doubleValue());
        } else {
            crc.update(value.toString().getBytes(StandardCharsets.UTF_8));
            crc.update(0);
        }
    }

    /** Adding zero turns -0 into 0, as some JSON tools do. */
    private void addNumber(double number) {
        crc.update(bits.putLong(0, Double.doubleToLongBits(number + 0.0)).array());
    }
}
