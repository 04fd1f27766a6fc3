/**
 * Play: a World forked from the document, ticking on a thread of its own. The editor only ever sees
 * its snapshots.
 */
@NullMarked
package dev.sceneloft.workspace.play;

import org.jspecify.annotations.NullMarked;
