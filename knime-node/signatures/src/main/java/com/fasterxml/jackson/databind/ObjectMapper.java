package com.fasterxml.jackson.databind;

import com.fasterxml.jackson.core.JsonProcessingException;

/** Compile-only signature: not the real class, never run and never shipped. */
public class ObjectMapper {
    public native <T> T readValue(String json, Class<T> type) throws JsonProcessingException;

    public native String writeValueAsString(Object value) throws JsonProcessingException;
}
