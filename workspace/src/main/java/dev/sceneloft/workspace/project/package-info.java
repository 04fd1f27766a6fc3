/**
 * An open project: its one document, its files, its console and its Play. Slow work runs in the
 * background and reports back on the UI thread.
 */
@NullMarked
package dev.sceneloft.workspace.project;

import org.jspecify.annotations.NullMarked;
