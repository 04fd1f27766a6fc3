package dev.sceneloft.editor.viewport;

import dev.sceneloft.runtime.render.Shot;
import java.nio.IntBuffer;

/** A finished frame, with what it shows, so that a click picks what the user sees. */
record Picture(RenderThread.Request request, Shot shot, IntBuffer pixels) {}
