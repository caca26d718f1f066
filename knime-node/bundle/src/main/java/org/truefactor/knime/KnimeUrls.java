package org.truefactor.knime;

import java.io.File;
import java.net.MalformedURLException;
import java.net.URI;
import java.nio.file.Path;
import org.knime.core.util.FileUtil;

/** Finds the local file behind a knime:// URL, such as one relative to the workflow. */
final class KnimeUrls {
    private KnimeUrls() {}

    static Path resolve(String url) {
        try {
            File file =
                    FileUtil.getFileFromURL(URI.create(url.replace(" ", "%20")).toURL());
            if (file == null) {
                throw new IllegalArgumentException("It is not a file on this computer.");
            }
            return file.toPath();
        } catch (MalformedURLException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }
}
