package com.fasterxml.jackson.databind;

/** Compile-only signature: not the real class, never run and never shipped. */
public abstract class JsonNode {}
