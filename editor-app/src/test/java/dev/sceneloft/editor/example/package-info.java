/**
 * A whole feature, as an example: a beacon that flashes a lamp. It joins the engine and the editor
 * through its three plugins alone, and {@code PluginsTest} opens the window with them.
 */
@NullMarked
package dev.sceneloft.editor.example;

import org.jspecify.annotations.NullMarked;
