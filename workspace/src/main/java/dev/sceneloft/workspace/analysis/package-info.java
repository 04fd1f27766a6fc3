/**
 * Runs the checks and follows the wires in the background while the user edits, for the Problems
 * panel and the views.
 */
@NullMarked
package dev.sceneloft.workspace.analysis;

import org.jspecify.annotations.NullMarked;
