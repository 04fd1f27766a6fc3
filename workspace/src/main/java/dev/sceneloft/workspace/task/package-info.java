/**
 * How work leaves the UI thread and its result comes back: file jobs in order, values worked out
 * from the newest input, folder watching, and the signals that tell listeners of a change.
 */
@NullMarked
package dev.sceneloft.workspace.task;

import org.jspecify.annotations.NullMarked;
