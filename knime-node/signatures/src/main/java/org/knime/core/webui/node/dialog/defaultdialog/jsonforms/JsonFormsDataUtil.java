package org.knime.core.webui.node.dialog.defaultdialog.jsonforms;

import com.fasterxml.jackson.databind.ObjectMapper;

/** Compile-only signature: not the real class, never run and never shipped. */
public final class JsonFormsDataUtil {
    public static native ObjectMapper getMapper();
}
