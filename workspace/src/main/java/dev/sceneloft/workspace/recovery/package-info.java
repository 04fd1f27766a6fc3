/** Crash recovery: the journal of unsaved work, and opening that work again at the next start. */
@NullMarked
package dev.sceneloft.workspace.recovery;

import org.jspecify.annotations.NullMarked;
