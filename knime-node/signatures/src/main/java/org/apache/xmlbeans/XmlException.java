package org.apache.xmlbeans;

/** Compile-only signature: not the real class, never run and never shipped. */
public class XmlException extends Exception {}
