/**
 * What the window shows of networked nodes: their icon. The number of players and the latency are
 * settings of Play.
 */
@NullMarked
package dev.sceneloft.editor.net;

import org.jspecify.annotations.NullMarked;
