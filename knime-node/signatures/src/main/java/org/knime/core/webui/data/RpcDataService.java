package org.knime.core.webui.data;

/** Compile-only signature: not the real class, never run and never shipped. */
public final class RpcDataService {
    public static native RpcDataServiceBuilder builder();

    public static final class RpcDataServiceBuilder {
        public native RpcDataServiceBuilder addService(String name, Object handler);

        public native RpcDataServiceBuilder onDeactivate(Runnable action);

        public native RpcDataService build();
    }
}
