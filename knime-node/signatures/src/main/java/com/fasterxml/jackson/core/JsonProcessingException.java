package com.fasterxml.jackson.core;

import java.io.IOException;

/** Compile-only signature: not the real class, never run and never shipped. */
public class JsonProcessingException extends IOException {
    private static final long serialVersionUID = 1L;
}
