package dev.sceneloft.editor.viewport;

/**
 * One of the Scene view's pictures, with what is drawn over it.
 *
 * @param index 0 for the main view, which is always there
 */
record ViewPane(int index, PicturePane surface, Overlay overlay) {}
