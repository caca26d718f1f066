package org.truefactor.report;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.truefactor.Methods;
import org.truefactor.internal.result.Version;
import org.truefactor.internal.run.Memory;
import org.truefactor.model.Model;
import org.truefactor.run.Refusal;
import org.truefactor.text.Fields;

/** The one saved form of every model: versioned JSON that reads back to the same bits. See docs/model-file.md. */
public final class ModelFile {
    /** The size of the largest model file that is written or read: 1 GiB. */
    public static final int MOST_BYTES = 1 << 30;

    private static final String FORMAT = "truefactor-model";
    private static final int FORMAT_VERSION = 2;

    private ModelFile() {}

    /** The bytes of the model's file. Refuses a model that needs more than {@link #MOST_BYTES}. */
    public static byte[] toBytes(Model model) {
        Fields fields = Methods.toFields(model);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream() {
            @Override
            public synchronized void write(byte[] more, int from, int length) {
                checkSize((long) count + length, "The model");
                super.write(more, from, length);
            }
        };
        try {
            Json.write(
                    Fields.builder()
                            .put("format", FORMAT)
                            .put("formatVersion", FORMAT_VERSION)
                            .put("writtenBy", Version.number())
                            .put("checksum", Checksum.of(fields))
                            .put("model", fields)
                            .build(),
                    bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** Refuses a damaged, foreign or newer file. */
    public static Model fromBytes(byte[] bytes) {
        try {
            return read(new ByteArrayInputStream(bytes), bytes.length, "The model file");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Writes the file whole or not at all. */
    public static void save(Model model, Path path) {
        WholeFile.at(path).write(toBytes(model));
    }

    /** Refuses an unreadable, damaged, foreign or newer file. */
    public static Model load(Path path) {
        String name = "The file " + path;
        try (InputStream in = Files.newInputStream(path)) {
            return read(in, Files.size(path), name);
        } catch (IOException e) {
            throw new Refusal(Refusal.Code.INPUT_OUTPUT, name + " cannot be read: " + WholeFile.reason(e) + ".");
        }
    }

    private static Model read(InputStream in, long size, String name) throws IOException {
        checkSize(size, name);
        Memory.require(2.0 * size / Double.BYTES, name);
        Fields file;
        try {
            file = Json.read(in);
        } catch (Refusal e) {
            throw new Refusal(
                    Refusal.Code.MALFORMED, name + " cannot be read as a TrueFactor model. " + e.getMessage());
        }
        if (!FORMAT.equals(file.entries().get("format"))) {
            throw new Refusal(
                    Refusal.Code.MALFORMED,
                    name + " is not a TrueFactor model."
                            + (file.has("method")
                                    ? " It looks like a JSON result; save the model itself instead."
                                    : ""));
        }
        int version = intact(name, () -> file.integer("formatVersion", 1, Integer.MAX_VALUE));
        if (version > FORMAT_VERSION) {
            throw newer(name, "format version " + version);
        }
        Fields model = intact(name, () -> verified(file));
        String method = intact(name, () -> model.text("method"));
        if (Methods.all().stream().noneMatch(known -> known.key().equals(method))) {
            throw newer(name, "the method '" + method + "'");
        }
        return intact(name, () -> Methods.fromFields(model));
    }

    private static Fields verified(Fields file) {
        Fields model = file.fields("model");
        if (file.has("checksum") && file.number("checksum") != (double) Checksum.of(model)) {
            throw new Refusal(Refusal.Code.MALFORMED, "Its values no longer match its checksum.");
        }
        return model;
    }

    private static <T> T intact(String name, Supplier<T> step) {
        try {
            return step.get();
        } catch (Refusal e) {
            throw new Refusal(
                    Refusal.Code.MALFORMED,
                    name + " is damaged. " + e.getMessage() + " Restore it, or fit and save the model again.");
        }
    }

    private static Refusal newer(String name, String feature) {
        return new Refusal(
                Refusal.Code.MALFORMED,
                name + " comes from a newer TrueFactor: it has " + feature + ", which version " + Version.number()
                        + " does not know. Update TrueFactor to open it.");
    }

    private static void checkSize(long size, String name) {
        if (size > MOST_BYTES) {
            throw new Refusal(
                    Refusal.Code.TOO_LARGE,
                    name + " is larger than the limit of 1 GiB for a model file. Fit fewer columns,"
                            + " dimensions or clusters.");
        }
    }
}
