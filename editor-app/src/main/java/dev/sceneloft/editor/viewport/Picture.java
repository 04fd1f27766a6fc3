package dev.sceneloft.editor.viewport;

import dev.sceneloft.runtime.render.DepthMap;
import dev.sceneloft.runtime.render.RenderRequest;
import java.nio.IntBuffer;

/** A finished frame, with what it shows, so that a click picks what the user sees. */
record Picture(
    RenderThread.Request request, RenderRequest view, IntBuffer pixels, DepthMap depth) {}
