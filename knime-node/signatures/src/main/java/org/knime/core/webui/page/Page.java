package org.knime.core.webui.page;

import java.nio.charset.Charset;
import java.util.function.Supplier;

/** Compile-only signature: not the real class, never run and never shipped. */
public class Page {
    public static native RequireFromFileOrString create();

    public interface RequireFromFileOrString {
        RequireRelativePath fromString(StringSupplier content, Charset charset);
    }

    public interface RequireRelativePath {
        Page relativePath(String path);
    }

    public interface StringSupplier extends Supplier<String> {}
}
