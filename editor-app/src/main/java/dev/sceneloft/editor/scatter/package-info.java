/** The scatter brush in the Scene view. */
@NullMarked
package dev.sceneloft.editor.scatter;

import org.jspecify.annotations.NullMarked;
