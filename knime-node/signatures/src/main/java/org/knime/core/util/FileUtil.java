package org.knime.core.util;

import java.io.File;
import java.net.URL;

/** Compile-only signature: not the real class, never run and never shipped. */
public final class FileUtil {

    public static native File getFileFromURL(URL url);
}
