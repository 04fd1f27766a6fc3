package dev.sceneloft.runtime.schema;

/** A component's {@link Encoded} field, by name. */
public record DataField(String component, String field, Codec codec) {}
