/** The Changes panel, and the dialogs of merging and git. */
@NullMarked
package dev.sceneloft.editor.changes;

import org.jspecify.annotations.NullMarked;
