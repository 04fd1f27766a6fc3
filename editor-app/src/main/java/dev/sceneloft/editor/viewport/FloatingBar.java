package dev.sceneloft.editor.viewport;

import javafx.scene.layout.Region;

/**
 * A row of a tool's controls that floats over the Scene view.
 *
 * @param refresh runs at each redraw, to show or hide the row and bring it up to date
 */
public record FloatingBar(Region row, Runnable refresh) {}
