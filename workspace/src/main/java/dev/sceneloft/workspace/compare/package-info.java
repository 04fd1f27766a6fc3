/**
 * What differs between two versions of a scene, in words and in colors, and reverting one such
 * change.
 */
@NullMarked
package dev.sceneloft.workspace.compare;

import org.jspecify.annotations.NullMarked;
