/** The Profiler panel. */
@NullMarked
package dev.sceneloft.editor.profiler;

import org.jspecify.annotations.NullMarked;
