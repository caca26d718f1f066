package org.truefactor.knime;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Path;
import java.util.Optional;
import org.knime.core.util.FileUtil;
import org.truefactor.knime.adapter.ModelLocation;

/** KNIME's own handling of knime:// URLs. */
final class KnimeUrls implements ModelLocation.Urls {
    @Override
    public Optional<Path> file(String url) throws IOException {
        try {
            return Optional.ofNullable(FileUtil.resolveToPath(parse(url)));
        } catch (URISyntaxException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    @Override
    public InputStream read(String url) throws IOException {
        return FileUtil.openStreamWithTimeout(parse(url));
    }

    @Override
    public OutputStream write(String url) throws IOException {
        return FileUtil.openOutputStream(parse(url), "PUT");
    }

    private static URL parse(String url) throws MalformedURLException {
        return URI.create(url.replace(" ", "%20")).toURL();
    }
}
