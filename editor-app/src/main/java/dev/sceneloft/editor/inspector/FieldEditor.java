package dev.sceneloft.editor.inspector;

import javafx.scene.layout.Region;

/** A control, and how to bring it up to date with its value. */
public record FieldEditor(Region control, Runnable refresh) {}
