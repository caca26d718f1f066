package org.knime.core.util;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Path;

/** Compile-only signature: not the real class, never run and never shipped. */
public final class FileUtil {
    public static native Path resolveToPath(URL url) throws IOException, URISyntaxException;

    public static native InputStream openStreamWithTimeout(URL url) throws IOException;

    public static native OutputStream openOutputStream(URL url, String httpMethod) throws IOException;
}
