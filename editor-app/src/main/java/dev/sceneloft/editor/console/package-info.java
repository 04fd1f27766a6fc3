/** The Console panel. */
@NullMarked
package dev.sceneloft.editor.console;

import org.jspecify.annotations.NullMarked;
