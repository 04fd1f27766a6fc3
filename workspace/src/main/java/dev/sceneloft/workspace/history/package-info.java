/** Undo and redo across a document's own steps and those that change the project's files. */
@NullMarked
package dev.sceneloft.workspace.history;

import org.jspecify.annotations.NullMarked;
