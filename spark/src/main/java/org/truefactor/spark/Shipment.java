package org.truefactor.spark;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.objenesis.ObjenesisHelper;
import org.truefactor.data.Schema;
import org.truefactor.internal.data.Rows;
import org.truefactor.internal.model.LinearGaussian;
import org.truefactor.run.Portable;

/**
 * A piece of core's work, or its sums, on the way between the driver and an executor. Both run the same jar, so core's
 * classes go field by field and need promise no serial form.
 */
@SuppressWarnings("serial") // Its lambdas travel only between the machines of one job.
record Shipment<T>(byte[] bytes) implements Serializable {
    static <T> Shipment<T> of(T content) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new Packer(bytes)) {
            out.writeObject(content);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new Shipment<>(bytes.toByteArray());
    }

    @SuppressWarnings({"unchecked", "BanSerializableRead"})
    T open() {
        try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes))) {
            return (T) in.readObject();
        } catch (IOException | ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
    }

    private static final class Packer extends ObjectOutputStream {
        Packer(ByteArrayOutputStream bytes) throws IOException {
            super(bytes);
            enableReplaceObject(true);
        }

        /** Those that cache what they derive are made anew from their parts. */
        @Override
        protected Object replaceObject(Object object) {
            if (object instanceof Serializable) {
                return object;
            } else if (object instanceof Optional<?> optional) {
                return new Packed(
                        parts -> Arrays.stream(parts).findFirst(),
                        optional.stream().toArray());
            } else if (object instanceof Schema schema) {
                // No pass looks at more than the names.
                return new Packed(
                        parts -> Schema.numeric(List.of((String[]) parts[0])),
                        new Object[] {schema.names().toArray(String[]::new)});
            } else if (object instanceof Rows rows) {
                return new Packed(
                        parts -> new Rows((Schema) parts[0], (double[][]) parts[1], (double[]) parts[2]),
                        new Object[] {rows.schema(), rows.values(), rows.weights()});
            } else if (object instanceof LinearGaussian model) {
                return new Packed(
                        parts -> new LinearGaussian((double[]) parts[0], (double[][]) parts[1], (double[]) parts[2]),
                        new Object[] {model.mean(), model.loadings(), model.noiseSd()});
            }
            Class<?> type = object.getClass();
            try {
                List<@Nullable Object> values = new ArrayList<>();
                for (Field field : fields(type)) {
                    values.add(field.get(object));
                }
                return new Packed(parts -> filled(type, parts), values.toArray());
            } catch (IllegalAccessException e) {
                throw new IllegalStateException(e);
            }
        }
    }

    private record Packed(Portable<Object[], Object> rebuild, Object[] parts) implements Serializable {
        private Object readResolve() {
            return rebuild.apply(parts);
        }
    }

    private static Object filled(Class<?> type, Object[] values) {
        List<Field> fields = fields(type);
        try {
            if (type.isRecord()) {
                Constructor<?> canonical = type.getDeclaredConstructor(
                        fields.stream().map(Field::getType).toArray(Class<?>[]::new));
                canonical.setAccessible(true);
                return canonical.newInstance(values);
            }
            Object made = ObjenesisHelper.newInstance(type);
            for (int i = 0; i < values.length; i++) {
                fields.get(i).set(made, values[i]);
            }
            return made;
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private static List<Field> fields(Class<?> type) {
        if (type.isSynthetic() || !(type.isRecord() || type.getSuperclass() == Object.class)) {
            throw new IllegalStateException("A pass holds a " + type.getName() + ", which cannot be sent.");
        }
        List<Field> fields = Arrays.stream(type.getDeclaredFields())
                .filter(field -> !Modifier.isStatic(field.getModifiers()))
                .toList();
        fields.forEach(field -> field.setAccessible(true));
        return fields;
    }
}
