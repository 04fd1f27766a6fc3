/**
 * The viewport: pictures from the render thread, with the gizmo drawn over them and the mouse and
 * keyboard behind them.
 */
@NullMarked
package dev.sceneloft.editor.viewport;

import org.jspecify.annotations.NullMarked;
